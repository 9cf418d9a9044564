-- LOVE cannot load a module from inside a .love file, so look for it beside one too.
package.cpath = love.filesystem.getSourceBaseDirectory() .. "/?.so;" .. package.cpath

function love.conf(settings)
    settings.identity = "surefoot"
    settings.window.title = "Surefoot in LOVE"
    settings.window.width = 960
    settings.window.height = 540
    settings.modules.audio = false
end
