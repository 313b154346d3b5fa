# Old-style classes: stations that pass parcels along linked queues.
import sys


class Parcel:
    def __init__(self, weight):
        self.weight = weight
        self.next = None


class Station:
    def __init__(self, following):
        self.following = following
        self.head = self.tail = None
        self.handled = 0

    def is_idle(self):
        return self.head is None

    def accept(self, parcel):
        parcel.next = None
        if self.is_idle():
            self.head = parcel
        else:
            self.tail.next = parcel
        self.tail = parcel

    def step(self):
        parcel, self.head = self.head, self.head.next
        self.handled += 1
        self.following.accept(self.treat(parcel))


class Packer(Station):
    def treat(self, parcel):
        parcel.weight += 3
        return parcel


class Splitter(Station):
    def treat(self, parcel):
        return Parcel(parcel.weight // 2)


def main():
    stations = [Packer(None)]
    for kind in [Splitter, Packer, Packer] * 3:
        stations.append(kind(stations[-1]))
    stations[0].following = stations[-1]
    for weight in range(7):
        stations[weight].accept(Parcel(weight * 100))
    for _ in xrange(25000):
        for station in stations:
            if not station.is_idle():
                station.step()
    print [(station.handled, station.head and station.head.weight) for station in stations]


for _ in range(int(sys.argv[1]) if sys.argv[1:] else 14):
    main()
