import heapq
from collections import defaultdict

ROADS = [('Ash', 'Birch', 7), ('Ash', 'Cedar', 9), ('Ash', 'Fir', 14), ('Birch', 'Cedar', 10),
         ('Birch', 'Dale', 15), ('Cedar', 'Dale', 11), ('Cedar', 'Fir', 2), ('Dale', 'Elm', 6), ('Elm', 'Fir', 9)]


def routes(graph, start):
    queue, done = [(0, [start])], set()
    while queue:
        distance, path = heapq.heappop(queue)
        if path[-1] not in done:
            done.add(path[-1])
            yield distance, path
            for town, length in graph[path[-1]]:
                heapq.heappush(queue, (distance + length, path + [town]))


graph = defaultdict(list)
for one, other, length in ROADS:
    graph[one].append((other, length))
    graph[other].append((one, length))
for distance, path in routes(graph, 'Ash'):
    print '%3d km  %s' % (distance, ' > '.join(path))
print 'longest roads:', heapq.nlargest(2, ROADS, key=lambda road: road[2])
