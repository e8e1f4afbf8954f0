# Nominal latencies in cycles, for a simple pipelined core. They order instructions sensibly, and describe no real chip.
sched_classes:
  Alu:            {latency: 1}
  Branch:         {latency: 1}
  Load:           {latency: 3}
  Store:          {latency: 1}
  Multiply:       {latency: 3}
  Divide:         {latency: 20}
  Atomic:         {latency: 10}
  System:         {latency: 10}
  FloatMove:      {latency: 2}
  FloatAlu:       {latency: 4}
  FloatFused:     {latency: 5}
  FloatDivide:    {latency: 20}
  VectorAlu:      {latency: 4}
  VectorMultiply: {latency: 6}
  VectorDivide:   {latency: 40}
  VectorFloat:    {latency: 6}
  VectorPermute:  {latency: 8}
  VectorReduce:   {latency: 12}
  VectorLoad:     {latency: 8}
  VectorStore:    {latency: 4}
