"""The records of an LDtk 1.5.3 project, with the editor's defaults for all that we don't set."""

import json
import uuid
from typing import Any, Sequence

from canvas import Canvas
from cells import TILE
from palette import Colour

Record = dict[str, Any]
VERSION = "1.5.3"
UIDS: dict[str, int] = {}
project_name = ""


def start_project(name: str) -> None:
    """Counts uids from 1 again, and gives iids that no other project has."""
    global project_name
    project_name = name
    UIDS.clear()


def uid(name: str) -> int:
    """The id of a definition: the next free one, the first time that a name is asked for."""
    return UIDS.setdefault(name, len(UIDS) + 1)


def iid(name: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_OID, f"surefoot {project_name} {name}"))


def hex_code(colour: Colour) -> str:
    return "#{:02X}{:02X}{:02X}".format(*colour[:3])


def nulls(keys: str) -> Record:
    return dict.fromkeys(keys.split())


def alike(keys: str, value: object) -> Record:
    return dict.fromkeys(keys.split(), value)


def tileset(name: str, path: str, image: Canvas, grid: int) -> Record:
    return {"identifier": name, "uid": uid(path), "relPath": path, "tileGridSize": grid,
            "pxWid": image.width, "pxHei": image.height, "__cWid": image.width // grid,
            "__cHei": image.height // grid, **alike("spacing padding", 0),
            **alike("tags enumTags customData savedSelections", []),
            **nulls("embedAtlas tagsSourceEnumUid cachedPixelData")}


def rule(name: str, pattern: list[int], tiles: list[int], chance: float,
         outside: int | None) -> Record:
    return {"uid": uid(name), "size": 3, "pattern": pattern, "chance": chance,
            "tileRectsIds": [[tile] for tile in tiles], "checker": "None", "tileMode": "Single",
            "perlinScale": 0.2, "perlinOctaves": 2, **alike("active breakOnMatch", True),
            "outOfBoundsValue": outside, **alike("alpha xModulo yModulo", 1),
            **alike("flipX flipY invalidated perlinActive", False),
            **alike("xOffset yOffset tileXOffset tileYOffset tileRandomXMin tileRandomXMax "
                    "tileRandomYMin tileRandomYMax pivotX pivotY perlinSeed", 0)}


def rule_group(name: str, rules: list[Record]) -> Record:
    return {"uid": uid(f"group {name}"), "name": name, "active": True, "rules": rules,
            "requiredBiomeValues": [], "biomeRequirementMode": 0, **nulls("color icon"),
            **alike("isOptional usesWizard", False)}


def layer(name: str, kind: str, grid: int, art: Record | None) -> Record:
    return {"identifier": name, "uid": uid(f"layer {name}"), "__type": kind, "type": kind,
            "gridSize": grid, "tilesetDefUid": art and art["uid"],
            **alike("displayOpacity inactiveOpacity", 1),
            **alike("guideGridWid guideGridHei pxOffsetX pxOffsetY parallaxFactorX "
                    "parallaxFactorY tilePivotX tilePivotY", 0),
            **alike("hideInList hideFieldsWhenInactive parallaxScaling useAsyncRender", False),
            **alike("canSelectWhenInactive renderInWorldView", True),
            **alike("requiredTags excludedTags uiFilterTags intGridValues intGridValuesGroups "
                    "autoRuleGroups", []),
            **nulls("doc uiColor autoTilesKilledByOtherLayerUid autoSourceLayerDefUid "
                    "biomeFieldUid")}


def layer_instance(definition: Record, art: Record | None, size: tuple[int, int]) -> Record:
    grid = definition["gridSize"]
    return {"__identifier": definition["identifier"], "__type": definition["type"],
            "__cWid": -(-size[0] // grid), "__cHei": -(-size[1] // grid), "__gridSize": grid,
            "__opacity": 1, "__tilesetDefUid": art and art["uid"],
            "__tilesetRelPath": art and art["relPath"], "iid": iid(definition["identifier"]),
            "levelId": uid("level"), "layerDefUid": definition["uid"], "visible": True,
            "overrideTilesetUid": None,
            **alike("__pxTotalOffsetX __pxTotalOffsetY pxOffsetX pxOffsetY seed", 0),
            **alike("optionalRules intGridCsv autoLayerTiles gridTiles entityInstances", [])}


def tile(art: Record, tile_id: int, x: int, y: int, editor_data: list[int]) -> Record:
    grid = art["tileGridSize"]
    row, column = divmod(tile_id, art["__cWid"])
    return {"px": [x * grid, y * grid], "src": [column * grid, row * grid], "f": 0, "t": tile_id,
            "d": editor_data, "a": 1}


def field(owner: str, name: str, kind: str, doc: str) -> Record:
    """A field of kind String, Float, EntityRef or Point. Points come as an array."""
    is_path = kind == "Point"
    shown = {"Point": "PointPath", "EntityRef": "RefLinkBetweenCenters"}
    return {"identifier": name, "uid": uid(f"field {owner} {name}"), "doc": doc,
            "type": f"F_{kind}", "__type": "Array<Point>" if is_path else kind,
            "isArray": is_path, "editorDisplayMode": shown.get(kind, "ValueOnly"),
            "editorDisplayScale": 1, "editorDisplayPos": "Above", "editorLinkStyle": "ArrowsLine",
            "allowedRefs": "OnlySame", "allowedRefTags": [],
            **alike("editorShowInWorld editorCutLongValues allowOutOfLevelRef", True),
            **alike("canBeNull editorAlwaysShow useForSmartColor exportToToc searchable "
                    "symmetricalRef autoChainRef", False),
            **nulls("arrayMinLength arrayMaxLength editorDisplayColor editorTextSuffix "
                    "editorTextPrefix min max regex acceptFileTypes defaultOverride "
                    "textLanguageMode allowedRefsEntityUid tilesetUid")}


def field_instance(definition: Record, value: Any) -> Record:
    if definition["isArray"]:
        stored = [("V_String", f"{point['cx']},{point['cy']}") for point in value]
    elif definition["__type"] == "EntityRef":
        stored = [("V_String", value["entityIid"])]
    else:
        stored = [(f"V_{definition['__type']}", value)]
    return {"__identifier": definition["identifier"], "__type": definition["__type"],
            "__value": value, "__tile": None, "defUid": definition["uid"],
            "realEditorValues": [{"id": kind, "params": [item]} for kind, item in stored]}


def entity(name: str, rect: Record, colour: Colour, fields: Sequence[Record] = ()) -> Record:
    """An entity as large as its picture, with its pivot at the bottom centre."""
    return {"identifier": name, "uid": uid(f"entity {name}"), "width": rect["w"],
            "height": rect["h"], "color": hex_code(colour), "renderMode": "Tile",
            "tilesetId": rect["tilesetUid"], "tileRect": rect, "tileRenderMode": "FitInside",
            "pivotX": 0.5, "pivotY": 1, "fieldDefs": list(fields), "tileOpacity": 1,
            "showName": True, "limitScope": "PerLevel", "limitBehavior": "MoveLastOne",
            **alike("fillOpacity lineOpacity maxCount", 0), **alike("tags nineSliceBorders", []),
            **alike("exportToToc allowOutOfBounds resizableX resizableY keepAspectRatio hollow",
                    False),
            **nulls("doc minWidth maxWidth minHeight maxHeight uiTileRect")}


def reference(layer_name: str, cell: tuple[int, int]) -> Record:
    """The value of an EntityRef field, for the entity that is placed in a cell."""
    return {"entityIid": iid(f"entity {cell}"), "layerIid": iid(layer_name),
            "levelIid": iid("level"), "worldIid": iid("world")}


def entity_instance(definition: Record, cell: tuple[int, int], *values: Any) -> Record:
    pivot = [definition["pivotX"], definition["pivotY"]]
    x, y = (round((index + share) * TILE) for index, share in zip(cell, pivot))
    return {"__identifier": definition["identifier"], "__grid": list(cell), "__pivot": pivot,
            "__tags": definition["tags"], "__tile": definition["tileRect"],
            "__smartColor": definition["color"], "iid": iid(f"entity {cell}"),
            "width": definition["width"], "height": definition["height"],
            "defUid": definition["uid"], "px": [x, y], "__worldX": x, "__worldY": y,
            "fieldInstances": [field_instance(*pair) for pair in
                               zip(definition["fieldDefs"], values, strict=True)]}


def level(name: str, size: tuple[int, int], sky: Colour, layers: list[Record]) -> Record:
    return {"identifier": name, "iid": iid("level"), "uid": uid("level"), "pxWid": size[0],
            "pxHei": size[1], "useAutoIdentifier": False, **alike("worldX worldY worldDepth", 0),
            **alike("__bgColor __smartColor", hex_code(sky)), **alike("bgPivotX bgPivotY", 0.5),
            **nulls("bgColor bgRelPath bgPos __bgPos externalRelPath"),
            **alike("fieldInstances __neighbours", []), "layerInstances": layers}


def project(definitions: Record, only_level: Record, grid: int) -> Record:
    return {"__header__": {"fileType": "LDtk Project JSON", "app": "LDtk", "appVersion": VERSION,
                           "schema": "https://ldtk.io/files/JSON_SCHEMA.json"},
            "iid": iid("project"), "dummyWorldIid": iid("world"), "jsonVersion": VERSION,
            "appBuildId": 473702, "nextUid": len(UIDS) + 1, "identifierStyle": "Capitalize",
            "worldLayout": "Free", "defaultPivotX": 0.5, "defaultPivotY": 1, "bgColor": "#241A2B",
            "defaultLevelBgColor": only_level["__bgColor"], "imageExportMode": "None",
            "backupLimit": 10, "levelNamePattern": "Level_%idx", "exportLevelBg": True,
            **alike("worldGridWidth worldGridHeight defaultLevelWidth defaultLevelHeight", 256),
            **alike("defaultGridSize defaultEntityWidth defaultEntityHeight", grid),
            **alike("minifyJson externalLevels exportTiled simplifiedExport backupOnSave", False),
            **nulls("pngFilePattern backupRelPath tutorialDesc"),
            **alike("toc customCommands flags worlds", []),
            "defs": {**definitions, **alike("enums externalEnums levelFields", [])},
            "levels": [only_level]}


def to_text(value: Any, depth: int = 0) -> str:
    """JSON with a line for each small record, so that a change makes a readable diff."""
    flat = json.dumps(value, separators=(",", ":"))
    if len(flat) < 1000 or '"' not in flat:
        return flat
    if isinstance(value, dict):
        lines = [f"{json.dumps(key)}: {to_text(item, depth + 1)}" for key, item in value.items()]
    else:
        lines = [to_text(item, depth + 1) for item in value]
    return flat[0] + "\n" + ",\n".join(" " * (depth + 1) + line for line in lines) + flat[-1]
