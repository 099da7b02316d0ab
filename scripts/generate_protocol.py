"""Writes extension/link/protocol.ts from the pydantic models. With --check, fails if it is stale."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue, models_json_schema

from whosees.daemon import handshake, protocol
from whosees.daemon.calls.changes import Change
from whosees.model.actions import SiteAction

EXTENSION = Path(__file__).parent.parent / "extension"
TARGET = EXTENSION / "link/protocol.ts"
SENT: tuple[type[BaseModel], ...] = (handshake.Hello, handshake.Proof, SiteAction, *get_args(Change))
RECEIVED = (handshake.Challenge, handshake.Welcome, handshake.Failure, protocol.Success, protocol.Changed)
BANNER = "// Generated from the companion's models by `make protocol`. Do not edit."


class TypeScriptSchema(GenerateJsonSchema):
    """The older dialect that json-schema-to-typescript reads, with no alias for each field."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def tuple_schema(self, schema: Any) -> JsonSchemaValue:
        result = super().tuple_schema(schema)
        if "prefixItems" in result:
            result["items"] = result.pop("prefixItems")
        return result

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])


def closed(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties)}


def without_reference_siblings(node: Any) -> Any:
    """A described reference would be compiled to a second copy of its type."""
    if isinstance(node, list):
        return [without_reference_siblings(child) for child in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return {"$ref": node["$ref"]}
    return {key: without_reference_siblings(child) for key, child in node.items()}


def schema() -> Any:
    models: list[tuple[type[BaseModel], JsonSchemaMode]] = [(model, "validation") for model in SENT]
    models += [(model, "serialization") for model in RECEIVED]
    for request, result in protocol.RESULTS.items():
        models += [(request, "validation"), (result, "serialization")]
    references, definitions = models_json_schema(models, schema_generator=TypeScriptSchema)
    calls = {
        get_args(request.model_fields["type"].annotation)[0]: closed(
            {"request": references[request, "validation"], "result": references[result, "serialization"]}
        )
        for request, result in protocol.RESULTS.items()
    }
    return without_reference_siblings({"title": "Calls", **closed(calls), **definitions})


def typescript() -> str:
    compiler = EXTENSION / "node_modules/json-schema-to-typescript/dist/src/cli.js"
    options = [
        "--unreachableDefinitions",
        "--no-additionalProperties",
        "--maxItems=2",
        "--bannerComment",
        BANNER,
    ]
    types = subprocess.check_output(
        ["node", compiler, *options], input=json.dumps(schema()), encoding="utf-8"
    )
    return f"{types}\nexport const PROTOCOL = {handshake.VERSION};\n"


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(typescript(), encoding="utf-8")
    elif TARGET.read_text(encoding="utf-8") != typescript():
        raise SystemExit("extension/link/protocol.ts is stale: run `make protocol`.")
