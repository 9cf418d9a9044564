function love.conf(settings)
    settings.window.title = "Surefoot in LOVE"
    settings.window.width = 960
    settings.window.height = 528
    settings.modules.audio = false
end
