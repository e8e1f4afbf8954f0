// Builds the tables that are asked for.
#include "lower/tables.h"
#include "encoders/encoders.h"

const Tables *build_tables(Context *context, const Model *model, unsigned parts) {
    size_t errors = context->errors;
    Tables *tables = NEW(&context->arena, Tables);
    tables->model = model;
    if (parts & (PART_PARSER | PART_CODE))
        parts |= PART_ENCODER;
    build_core(context, tables, parts);
    if (encoder_of(model)->lower)
        encoder_of(model)->lower(context, tables, parts);
    if (context->errors == errors)
        build_text(context, tables, parts);
    if (model->cpus.count)
        build_cpus(context, tables);
    if (context->errors == errors && parts & PART_CODE && tables->encode)
        build_code(context, tables);
    if (context->errors == errors && parts & PART_SELECTOR && model->select)
        build_selector(context, tables);
    return context->errors == errors ? tables : NULL;
}
