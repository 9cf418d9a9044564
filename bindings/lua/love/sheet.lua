-- Picks the frames and tags out of Aseprite's JSON, for a sheet that was exported untrimmed.
-- The feet are at the bottom centre of each frame.
return function(json)
    local sheet = { frames = {}, clips = {} }
    local function number(text, key)
        return tonumber(text:match('"' .. key .. '":%s*(%d+)'))
    end
    for box, milliseconds in json:gmatch '"frame":%s*(%b{}).-"duration":%s*(%d+)' do
        local width, height = number(box, "w"), number(box, "h")
        table.insert(sheet.frames, {
            source_x = number(box, "x"), source_y = number(box, "y"),
            source_width = width, source_height = height,
            offset_x = -width / 2, offset_y = -height, duration = milliseconds / 1000,
        })
    end
    for tag in json:match('"frameTags":%s*(%b[])'):gmatch "%b{}" do
        local from, to = number(tag, "from"), number(tag, "to")
        local name = tag:match '"name":%s*"(.-)"'
        table.insert(sheet.clips, { name = name, first = from + 1, count = to - from + 1 })
    end
    return sheet
end
