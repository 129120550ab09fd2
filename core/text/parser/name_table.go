package parser

// A nameTable numbers names from 1. It is several times quicker than a map in WebAssembly.
type nameTable struct {
	names   []string
	buckets []uint32 // open; a power of two, at most half full
}

func (t *nameTable) number(name string) uint32 {
	if 2*len(t.names) >= len(t.buckets) {
		t.buckets = make([]uint32, max(16, 4*len(t.buckets)))
		for i, known := range t.names {
			*t.bucket(known) = uint32(i + 1)
		}
	}
	bucket := t.bucket(name)
	if *bucket == 0 {
		t.names = append(t.names, name)
		*bucket = uint32(len(t.names))
	}
	return *bucket
}

// bucket returns the one that has name, or else an empty one for it.
func (t *nameTable) bucket(name string) *uint32 {
	hash := uint64(0)
	for i := range len(name) {
		hash = (hash ^ uint64(name[i])) * spread
	}
	for i := hash >> 32; ; i++ {
		if b := &t.buckets[i&uint64(len(t.buckets)-1)]; *b == 0 || t.names[*b-1] == name {
			return b
		}
	}
}
