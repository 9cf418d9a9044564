"""Where the npm package's objects differ from the library's structs.

Whatever these tables do not mention takes its shape from the headers: a field keeps its name, in
camel case; an enum becomes its names; and a pointer with a count becomes an array.
"""

# Structs that JavaScript reads as plain objects, besides those within them.
READ = """SurePiece SureHit SureOverlap SureItem SureBodyDef SureFloor SureMoveResult SureStepResult
    SureMover SureCharacter SureThingState SurePose SureTunable SureThingSetting SureReplayHeader
    SureReplayPlayer SureLevel SureSprite SureReachResult""".split()

# Structs that JavaScript fills from an object of options.
OPTIONS = """SureWorldDef SureSurface SurePath SureShapeDef SureGridDef SureBodyDef SureFilter
    SureGameDef SureCameraDef SurePlayDef SureReachDef SureFollowerDef""".split()

# Enums that have no name in C, by the prefix of their values. Each is a set of bits.
BIT_SETS = {"SURE_BUTTON_": "Button", "SURE_EVENT_": "StepEvent", "SURE_MOVE_EVENT_": "MoveEvent",
            "SURE_HELPED_": "Help", "SURE_MOVED_": "Moved", "SURE_MOVER_": "MoverFlag",
            "SURE_CHARACTER_": "CharacterFlag", "SURE_DOING_": "Doing"}

# Names that the first release spelled otherwise than the headers do.
RESPELLED = {"ping_pong": "pingpong", "ping_pong_reverse": "pingpong_reverse", "up_jump": "upJump"}

# Types that would otherwise take a name that JavaScript or the package already uses.
TYPE_NAMES = {"SureImage": "LevelImage", "SureLevel": "LevelData", "SureMover": "MoverData",
              "SureCharacter": "CharacterData", "SureReplayHeader": "ReplayHeaderData",
              "SureReplayPlayer": "ReplayPlayerData", "SureItem": "ItemData"}

FIELD_NAMES = {"SureMoveResult.flags": "moved", "SureThingsResult.list": "things",
               "SureThingsResult.events": "thingEvents", "SureHappening.thing": "id",
               "SureMover.flags": "moverFlags"}

# Structs within structs, whose fields are given as the outer one's own.
FLATTENED = """SureHit.piece SureOverlap.piece SureContact.piece SureZoneTouch.piece
    SureStepResult.move SureStepResult.things SureShapeDef.surface SureFloor.surface
    SureCharacter.mover""".split()

# Integers that hold one name, and those that hold a bit for each of several.
ONE_NAME = {"SureCharacter.state": "State", "SureCharacter.gravity": "Gravity",
            "SureStepResult.previous_state": "State"}
SEVERAL_NAMES = {"SureMover.flags": "MoverFlag", "SureMoveResult.flags": "Moved",
                 "SureMoveResult.zone_roles": "Role", "SureFilter.roles": "Role",
                 "SureCharacter.flags": "CharacterFlag", "SureCharacter.doing": "Doing",
                 "SureCharacter.held": "Button", "SurePlayDef.buttons": "Button",
                 "SureStepResult.helped": "Help", "SureThingsResult.events": "ThingEvent",
                 "SureThingSetting.kinds": "ThingKind"}

# The counts of arrays, where that is not the array's name in the singular with `_count`.
COUNTS = {"SureThingsResult.list": "count", "SureRoute.buttons": "tick_count"}

# Strings that may be NULL.
NULLABLE = ["SureTunable.needs", "SureTunable.rival"]

# What lib/bridge/values.js reads: the type in JavaScript, and the function. One for a field takes
# the address of the struct that the field is in.
TYPES_BY_HAND = {"SureVec2": ("Point", "readPoint"), "SureRect": ("Rect", "readRect"),
                 "SureId": ("number", "readId"), "SureGeometry": ("Geometry", "readGeometry"),
                 "SureButtons": ("HeldButtons", "readButtons")}
FIELDS_BY_HAND = {"SureStepResult.events": ("EventName[]", "readEvents"),
                  "SureTunable.words": ("string[]", "readWords"),
                  "SureEntity.properties": ("Properties", "readEntityProperties"),
                  "SureRoom.properties": ("Properties", "readRoomProperties")}

# Fields that the package's classes see to themselves, and so are not read, or are not options.
NOT_READ = """SureStepResult.move_events SureLevel.world SureGridDef.cells SureShapeDef.has_pivot
    SureReplayHeader.tuning SureReplayPlayer.tuning SureLevel.tuning""".split()
NOT_OPTIONS = """SureShapeDef.has_pivot SureShapeDef.pivot SureGridDef.columns SureGridDef.rows
    SureGameDef.spawn SureCameraDef.body SureCameraDef.gravity""".split()

# Vectors that are two options.
SPLIT = {"SureGridDef.origin": ("x", "y"), "SureGridDef.cell_size": ("cellWidth", "cellHeight"),
         "SureCameraDef.offset": ("offsetX", "offsetY"),
         "SureCameraDef.dead_zone": ("deadZoneWidth", "deadZoneHeight")}
