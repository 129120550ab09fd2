package printer

// An extent is a piece of a nameSet's text.
type extent struct{ start, size uint32 }

// A nameSet holds the names that are taken, without an allocation for each.
// A name is spelled at the end of text and then claimed. Names are released in
// the reverse order, and their text stays.
type nameSet struct {
	text    []byte
	claims  []claim
	buckets []uint32 // the newest claim of each hash, counted from 1; a power of two
}

type claim struct {
	extent
	hash uint32
	next uint32 // the claim before it in its bucket
}

func (s *nameSet) bytes(e extent) []byte { return s.text[e.start : e.start+e.size] }

// since returns the extent from start to the end of the text.
func (s *nameSet) since(start int) extent {
	return extent{uint32(start), uint32(len(s.text) - start)}
}

// claim takes the name that text holds from start on, unless it is taken.
func (s *nameSet) claim(start int) bool {
	if len(s.claims) >= len(s.buckets) {
		s.rehash()
	}
	name, hash := s.text[start:], uint32(2166136261)
	for _, c := range name {
		hash = (hash ^ uint32(c)) * 16777619
	}
	bucket := s.bucket(hash)
	for i := *bucket; i != 0; i = s.claims[i-1].next {
		if c := &s.claims[i-1]; c.hash == hash && string(s.bytes(c.extent)) == string(name) {
			return false
		}
	}
	s.claims = append(s.claims, claim{s.since(start), hash, *bucket})
	*bucket = uint32(len(s.claims))
	return true
}

// claimNumbered appends numbers from *counter on to the stem that text holds
// from start on, until it can claim the result.
func (s *nameSet) claimNumbered(start int, counter *uint32) {
	for stem := len(s.text); ; {
		s.text = appendDecimal(s.text[:stem], uint64(*counter))
		*counter++
		if s.claim(start) {
			return
		}
	}
}

// releaseTo gives up all but the first count claims.
func (s *nameSet) releaseTo(count int) {
	for i := len(s.claims) - 1; i >= count; i-- {
		*s.bucket(s.claims[i].hash) = s.claims[i].next
	}
	s.claims = s.claims[:count]
}

func (s *nameSet) bucket(hash uint32) *uint32 {
	return &s.buckets[(hash^hash>>16)&uint32(len(s.buckets)-1)]
}

func (s *nameSet) rehash() {
	s.buckets = make([]uint32, max(16, 4*len(s.buckets)))
	for i := range s.claims {
		bucket := s.bucket(s.claims[i].hash)
		s.claims[i].next, *bucket = *bucket, uint32(i+1)
	}
}

// spell appends name, which is not empty, to the text as a valid identifier
// that does not look like a number. Only the names of values may have dots.
func (s *nameSet) spell(name string, dots bool) {
	for i := range len(name) {
		c := name[i]
		valid := isLetter(c) || isDigit(c) || c == '_' || c == '$' || c == '-' || dots && c == '.'
		if i == 0 && (isDigit(c) || !valid && c != ' ') {
			s.text = append(s.text, '_')
		}
		switch {
		case valid:
			s.text = append(s.text, c)
		case c == ' ':
			s.text = append(s.text, '_')
		case c < 16:
			s.text = append(s.text, hexDigits[c])
		default:
			s.text = append(s.text, hexDigits[c>>4], hexDigits[c&15])
		}
	}
}
