#!/bin/bash
# The JSON Schema accepts the shipped definitions, refuses slips, and knows every field. Needs yq and jsonschema.
source tests/support/script.sh
schema=install/tblgen.schema.json

# One schema for a list of files, so that one run checks them all.
jq '{definitions, type: "array", items: del(.definitions, ."$schema")}' "$schema" >"$SCRATCH/list.json"
validate() { yq -s . "$@" >"$SCRATCH/files.json" && jsonschema -i "$SCRATCH/files.json" "$SCRATCH/list.json"; }

mapfile -t files < <(find defs examples tests/compat -name '*.yaml')
exits 0 validate "${files[@]}"

for slip in 's/^instructions:/instrctions:/' 's/\[MayLoad\]/[MayLaod]/' 's/kind: pcrel/kind: relative/' 's/size: 6/size: six/'; do
    sed "$slip" tests/compat/1/sample.yaml >"$SCRATCH/slip.yaml"
    exits 1 validate "$SCRATCH/slip.yaml"
done

known=$(jq -r '.. | .properties? // empty | keys[]' "$schema")
fields=$(grep -o '= {"[a-z_]*"' tblgen/expand/schema.c | cut -d'"' -f2)
for field in $fields; do
    grep -qx "$field" <<<"$known" || fail "the schema lacks $field"
    contains "$(cat docs/fields.md)" "\`$field\`"
done
