// Orders each block by list scheduling: of the instructions that are ready, that with the longest path after it first.
#include "backend.h"

#include <string.h>

typedef struct Graph {
    bool before[MAX_INSTS][MAX_INSTS]; // [i][j]: i must stay before j
    int waiting[MAX_INSTS];            // for this many others; negative once placed
    int path[MAX_INSTS];               // cycles from its start to the block's end
} Graph;

static void build_graph(const tg_target *target, const Block *block, Graph *graph) {
    memset(graph->waiting, 0, sizeof graph->waiting);
    for (int i = block->count - 1; i >= 0; i--) {
        int longest = 0;
        for (int j = i + 1; j < block->count; j++) {
            graph->before[i][j] = !tg_can_reorder(target, &block->insts[i], &block->insts[j]);
            graph->waiting[j] += graph->before[i][j];
            if (graph->before[i][j] && graph->path[j] > longest)
                longest = graph->path[j];
        }
        graph->path[i] = longest + tg_sched_of(target, tg_desc_of(target, block->insts[i].opcode)).latency;
    }
}

void schedule(Function *function) {
    static Graph graph;
    static Block old;
    for (Block *block = function->blocks; block < function->blocks + function->count; block++) {
        old = *block;
        build_graph(function->target, &old, &graph);
        for (int place = 0; place < old.count; place++) {
            int best = 0;
            for (int i = 1; i < old.count; i++)
                if (graph.waiting[i] == 0 && (graph.waiting[best] != 0 || graph.path[i] > graph.path[best]))
                    best = i;
            block->insts[place] = old.insts[best];
            function->moved += best != place;
            graph.waiting[best] = -1;
            for (int j = best + 1; j < old.count; j++)
                graph.waiting[j] -= graph.before[best][j];
        }
    }
}
