package number

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "have mlir-opt record "+recordedPath+" again")

const (
	recordedPath   = "testdata/floats.txt"
	recordedHeader = "# Type, literal, and what mlir-opt 22 prints for it.\n" +
		"# Recorded by: go test ./core/number -update\n"
)

// asMLIRReads returns the bits that mlir-opt gives a bit pattern, or a decimal, which it
// rounds to a float64 first.
func asMLIRReads(f Format, literal string) Bits {
	if digits, ok := strings.CutPrefix(literal, "0x"); ok {
		x, _ := ParseInt(digits, 16)
		return Bits{x.Word(0), x.Word(1)}
	}
	return f.Convert(F64, F64.Parse(strings.CutPrefix(literal, "-")))
}

// printsAlike returns our text for a literal, and whether that agrees with mlir-opt's:
// it is the same, or is the bit pattern where mlir-opt would not read its own text back.
func printsAlike(f Format, literal, theirs string) (string, bool) {
	b := asMLIRReads(f, literal)
	ours := string(f.Append(nil, b))
	if asMLIRReads(f, theirs) != b {
		return ours, f.Width() > 64 && ours == string(f.appendPattern(nil, b))
	}
	return ours, ours == theirs
}

func TestRecordedFloats(t *testing.T) {
	if *update {
		record(t)
	}
	data, err := os.ReadFile(recordedPath)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[Format]bool{}
	for line := range strings.Lines(strings.TrimPrefix(string(data), recordedHeader)) {
		fields := strings.Fields(line)
		f, _ := FormatNamed(fields[0])
		seen[f] = true
		if got, ok := printsAlike(f, fields[1], fields[2]); !ok {
			t.Errorf("%s : %v prints as %s, want %s", fields[1], f, got, fields[2])
		}
	}
	if len(seen) != int(NumFormats) {
		t.Errorf("%d formats are recorded, want %d", len(seen), NumFormats)
	}
}

func record(t *testing.T) {
	text := []byte(recordedHeader)
	for f := range NumFormats {
		literals := sampleLiterals(f, 2*f.Width())
		for i, printed := range askReference(t, f, literals) {
			text = fmt.Appendln(text, f, literals[i], printed)
		}
	}
	if err := os.WriteFile(recordedPath, text, 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestAgainstMLIROpt(t *testing.T) {
	if os.Getenv("MLIRKIT_REQUIRE_LLVM") != "1" {
		t.Skip("needs MLIRKIT_REQUIRE_LLVM=1")
	}
	for f := range NumFormats {
		n := 2000
		if f.Width() > 64 {
			n = 200 // the reference is slow on large exponents
		}
		literals, failures := sampleLiterals(f, n), 0
		for i, want := range askReference(t, f, literals) {
			if got, ok := printsAlike(f, literals[i], want); !ok {
				if failures++; failures <= 8 {
					t.Errorf("%s : %v prints as %s, want %s", literals[i], f, got, want)
				}
			}
		}
		t.Logf("%v: %d of %d literals differ", f, failures, len(literals))
	}
}

// askReference returns what mlir-opt prints for each literal.
func askReference(t *testing.T, f Format, literals []string) []string {
	var input strings.Builder
	for _, literal := range literals {
		fmt.Fprintf(&input, "\"test.op\"() {v = %s : %v} : () -> ()\n", literal, f)
	}
	cmd := exec.Command("mlir-opt-22", "--allow-unregistered-dialect")
	cmd.Stdin = strings.NewReader(input.String())
	output, err := cmd.CombinedOutput()
	var printed []string
	for _, match := range regexp.MustCompile(`\{v = ([^ }]+)`).FindAllSubmatch(output, -1) {
		printed = append(printed, string(match[1]))
	}
	if err != nil || len(printed) != len(literals) {
		t.Fatalf("mlir-opt: %v\n%.500s", err, output)
	}
	return printed
}

// samplePatterns returns every pattern of f if there are at most n, and else n
// of them that favour the extremes of each field.
func samplePatterns(r *rand.Rand, f Format, n int) []Bits {
	l := layouts[f]
	var patterns []Bits
	if l.width < 31 && 1<<l.width <= n {
		for i := range uint64(1) << l.width {
			patterns = append(patterns, Bits{i})
		}
		return patterns
	}
	for range n {
		top, random := 1<<l.exponentBits-1, Bits{r.Uint64(), r.Uint64()}
		near := (l.bias - 20 + r.IntN(l.precision+40)) & top
		biased := []int{0, 1, top - 1, top, r.IntN(top), r.IntN(top), near, near, near, near}[r.IntN(10)]
		fraction := []Bits{{}, {1}, ones(128), random.shiftLeft(r.IntN(l.precision)), random, random}[r.IntN(6)]
		if f == F80 && biased != 0 && r.IntN(8) != 0 {
			fraction = fraction.or(bit(63))
		}
		patterns = append(patterns, f.pack(r.IntN(2) == 0, biased, fraction))
	}
	return patterns
}

// sampleLiterals returns bit patterns, and decimals that lie on or next to the
// values of f and the ties between them.
func sampleLiterals(f Format, n int) []string {
	r := rand.New(rand.NewPCG(uint64(f), 5))
	literals := []string{"0.0", "1.", "0.1", "0.7", "1.0e-999", "9.999995e5", "1.00048828125000000001", "1.0e300", "123456789.0", "1.0e23"}
	if layouts[f].specials != noSpecials {
		literals = append(literals, "1.0e999")
	}
	if f != F8E8M0FNU {
		literals = append(literals, "-0.0", "-1.0e300", "-1.0e-300")
	}
	for i, b := range samplePatterns(r, f, n) {
		literals = append(literals, "0x"+string(AppendHex(nil, b[:])))
		x := f.Float64(b)
		tie := x/2 + f.Float64(b.increment())/2
		decimals := []float64{tie, math.Nextafter(tie, 0), math.Nextafter(tie, 2*tie), x * (0.25 + 2*r.Float64()), x * 1.5, x / 2}
		if n < 1<<f.Width() || f.Width() > 16 {
			decimals = decimals[i%len(decimals):][:1]
		}
		for _, d := range decimals {
			if !math.IsNaN(d) && !math.IsInf(d, 0) {
				literals = append(literals, strconv.FormatFloat(d, 'e', []int{17, 17, 1 + r.IntN(9)}[r.IntN(3)], 64))
			}
		}
	}
	return literals
}
