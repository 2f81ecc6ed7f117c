from tests.bench.pictures import boards

for line in boards():
    print(line, flush=True)
