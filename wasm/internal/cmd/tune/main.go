// Tune rewrites the linked guest in place; see package tune.
//
//	go run ./wasm/internal/cmd/tune [-names] [-v] FILE
package main

import (
	"flag"
	"log"
	"os"

	"github.com/mlirkit/mlirkit/wasm/internal/tune"
)

func main() {
	names := flag.Bool("names", false, "keep the names of functions, for a profiler, and make no parts")
	verbose := flag.Bool("v", false, "say what was done")
	flag.Parse()
	log.SetFlags(0)
	path := flag.Arg(0)
	wasm, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	tuned, stats, err := tune.Module(wasm, *names, tune.GuestParts...)
	if err == nil {
		err = os.WriteFile(path, tuned, 0o666)
	}
	if err != nil {
		log.Fatalf("%s: %v", path, err)
	}
	if *verbose {
		log.Printf("rewrote %d of %d functions, %d as direct; %d bytes became %d; code by part: %v",
			stats.Rewritten, stats.Functions, stats.Direct, len(wasm), len(tuned), stats.Code)
	}
}
