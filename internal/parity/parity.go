// Package parity holds Go's hosts to the table in docs/hosts.md. Only tests import it.
// python/tests/parity.py does the same for Python and the browser, with the same cases.
package parity

import (
	_ "embed"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

//go:embed cases.txt
var cases string

// Text returns the section of cases.txt that has a name: an input, or the answer for a capability.
func Text(name string) string {
	for section := range strings.SplitSeq(cases, "// ===== ") {
		if names, text, _ := strings.Cut(section, "\n"); slices.Contains(strings.Split(names, ", "), name) {
			return text
		}
	}
	panic("cases.txt has no section " + name)
}

// Check runs the scenario of each capability that a host has according to the table in a page, and
// compares its answer with [Text]. There must be just those scenarios.
func Check(t *testing.T, page, host string, scenarios map[string]func(*testing.T) string) {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(text), "\n| Capability ")
	table, _, _ = strings.Cut(table, "\n\n")
	var promised []string
	column := -1
	for i, line := range strings.Split(table, "\n") {
		cells := strings.Split(strings.TrimSuffix(line, " |"), "| ")
		if i == 0 {
			column = slices.IndexFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) == host }) + 1
		} else if column > 1 && strings.TrimSpace(cells[column]) == "yes" {
			promised = append(promised, strings.ToLower(strings.TrimSpace(cells[1])))
		}
	}
	if slices.Sort(promised); !slices.Equal(promised, slices.Sorted(maps.Keys(scenarios))) {
		t.Fatalf("%s says that %s has %q, but there are tests of %q", page, host, promised, slices.Sorted(maps.Keys(scenarios)))
	}
	for _, name := range promised {
		t.Run(name, func(t *testing.T) {
			if got := scenarios[name](t); got != Text(name) {
				t.Errorf("got\n%s\nwant\n%s", got, Text(name))
			}
		})
	}
}
