-- The types file is the reference, so it has to name just what the module has.
local surefoot = require "surefoot"
local support = require "support"
local tests = {}

-- Each class's own members, and the classes that it extends.
local function read_classes()
    local classes, class = {}, nil
    for line in support.read "bindings/lua/types/surefoot.lua":gmatch "[^\n]+" do
        local name, parents = line:match "^%-%-%-@class ([%w.]+):?(.*)"
        if name then
            class = name
            classes[class] = classes[class] or { members = {}, parents = "" }
            classes[class].parents = classes[class].parents .. parents
        end
        local field, mark = line:match "^%-%-%-@field ([%w_]+)(%??)"
        local owner, method = line:match "^function (%w+):([%w_]+)"
        if field then
            classes[class].members[field] = mark == "?" and "optional" or "required"
        elseif owner then
            classes["surefoot." .. owner].members[method] = "required"
        end
    end
    return classes
end

local function declared(classes, name, found)
    for member, need in pairs(classes[name].members) do
        found[member] = need
    end
    for parent in classes[name].parents:gmatch "[%w.]+" do
        declared(classes, parent, found)
    end
    return found
end

local function compare(name, members, may_lack_optional)
    local wanted = declared(read_classes(), name, {})
    for member in pairs(members) do
        assert(wanted[member], ("%s.%s is not in the types"):format(name, member))
    end
    for member, need in pairs(wanted) do
        assert(members[member] ~= nil or may_lack_optional and need == "optional",
               ("%s.%s is not in the module"):format(name, member))
    end
end

function tests.objects_have_the_declared_members()
    compare("surefoot", surefoot)
    compare("surefoot.Names", surefoot.names)
    for class, object in pairs(support.objects()) do
        local members = {}
        for _, source in ipairs { support.members(object), class == "Level" and object or {} } do
            for name in pairs(source) do
                members[name] = true
            end
        end
        compare("surefoot." .. class, members)
    end
end

function tests.tables_have_the_declared_fields()
    local level = surefoot.level((support.pack "cavern"))
    local world, hero = level.world, level:game()
    support.play(world, hero, 2)
    local thing
    for _, entity in ipairs(level.entities) do
        thing = thing or entity.thing
    end
    local item = world:item(thing)
    local tables = {
        Entity = level.entities[1], Room = level.rooms[1], Layer = level.layers[1],
        Image = level.images[1], PlacedSprite = level:sprites(1)[1], Item = item,
        Shape = item.shape, Grid = world:item(hero.floor).grid, Thing = world:thing(thing),
        ThingState = hero:thing(thing), Contact = hero:contacts()[1],
        Floor = hero:floor_surface(),
        Hit = world:cast_ray(hero.x, hero.y - 1, 0, 9),
        Area = world:overlap(hero.x, hero.y, 9, 9)[1],
        Outline = world:outlines(hero.x, hero.y, 9, 9)[1], Tunable = surefoot.tunables[1],
        Setting = surefoot.kinds[1].settings[1], Meeting = world:sweep(hero, 0, 0, hero, 0, 0),
    }
    local count = 0
    for class, value in pairs(tables) do
        compare("surefoot." .. class, value, true)
        count = count + 1
    end
    support.equal(count, 18)
end

return tests
