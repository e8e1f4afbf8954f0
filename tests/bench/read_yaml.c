// Takes a file's events from libyaml and drops them, which is the least that loading it can cost.
#include <stdbool.h>
#include <stdio.h>
#include <yaml.h>

int main(void) {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        return 1;
    yaml_parser_set_input_file(&parser, stdin);
    bool ended = false;
    for (yaml_event_t event; !ended && yaml_parser_parse(&parser, &event); yaml_event_delete(&event))
        ended = event.type == YAML_STREAM_END_EVENT;
    yaml_parser_delete(&parser);
    return !ended;
}
