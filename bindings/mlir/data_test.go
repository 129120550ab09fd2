package mlir_test

import (
	"context"
	"fmt"
	"math/big"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func roundTrip[T mlir.Element](t *testing.T, c *mlir.Context, text string, want ...T) {
	t.Helper()
	a := c.Attr(text)
	if got, err := mlir.Data[T](a); err != nil || !slices.Equal(got, want) {
		t.Errorf("%s gives %v, %v", text, got, err)
	}
	if a.Kind() == mlir.DenseElementsAttr && mlir.Dense(a.Type(), want) != a {
		t.Errorf("%v makes %v", want, mlir.Dense(a.Type(), want))
	}
}

func TestData(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		roundTrip(t, c, "dense<[true, false, true]> : tensor<3xi1>", true, false, true)
		roundTrip[int8](t, c, "dense<[-1, 2]> : vector<2xi8>", -1, 2)
		roundTrip[uint8](t, c, "dense<[-1, 2]> : vector<2xi8>", 255, 2)
		roundTrip[int16](t, c, "dense<-3> : tensor<1x3xsi16>", -3, -3, -3)
		roundTrip[uint32](t, c, "dense<[[1], [4000000000]]> : tensor<2x1xui32>", 1, 4000000000)
		roundTrip[int64](t, c, "dense<[1, -2]> : tensor<2xindex>", 1, -2)
		roundTrip[float64](t, c, "dense<> : tensor<0x2xf64>")
		roundTrip[complex64](t, c, "dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>", 1+2i, 3+4i)
		roundTrip[complex128](t, c, "dense<(1.0, -2.0)> : tensor<complex<f64>>", 1-2i)
		roundTrip[float32](t, c, "array<f32: 1.5, 2.5>", 1.5, 2.5)
		roundTrip[int16](t, c, "array<i16: -1, 2>", -1, 2)
		roundTrip(t, c, "array<i1: false, true>", false, true)

		pair, aligned := c.Tensor(c.I16(), 2), mlir.Resource{Key: "w", Alignment: 2}
		weights := c.DenseResourceAttr(pair, aligned, []byte{1, 0, 0xfe, 0xff})
		equal(t, all(mlir.Data[int16](weights)), "[[1 -2] <nil>]")
		equal(t, all(weights, weights.Resource(), weights.Ints(), weights.Elems()),
			"[dense_resource<w> : tensor<2xi16> {w 2} [1 -2] [1 : i16 -2 : i16]]")
		for want, a := range map[string]mlir.Attr{
			"[]int16 cannot hold elements of type ui16": c.Attr("dense<1> : tensor<2xui16>"),
			"[]int16 cannot hold elements of type f16":  c.Attr("array<f16: 1.0>"),
			`but got the StringAttr "a"`:                c.StringAttr("a"),
			"but got the SparseAttr":                    c.Attr("sparse<[[0]], [1]> : tensor<2xi16>"),
			"too many elements":                         c.Attr("dense<1> : tensor<1000000x1000000xi16>"),
			"the resource elided has no data":           c.DenseResourceAttr(pair, mlir.Resource{Key: "elided"}, nil),
			"has 2 bytes, which are not the elements":   c.DenseResourceAttr(pair, aligned, []byte{1, 0}),
			"the attribute is nil":                      c.Tensor(c.F32()).Encoding(),
		} {
			_, err := mlir.Data[int16](a)
			wantError(t, err, want)
		}
		if err := c.Err(); err != nil {
			t.Error(err)
		}
	})
}

// A wrapped engine's connections have only the methods of [mlir.Conn].
type wrapped struct{ mlir.Engine }

func (w wrapped) Open(ctx context.Context) (mlir.Conn, error) {
	conn, err := w.Engine.Open(ctx)
	return struct{ mlir.Conn }{conn}, err
}

func TestDataIsTheCallersOwn(t *testing.T) {
	test := func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		a := c.Attr("dense<[1, 2]> : tensor<2xi8>")
		values, _ := mlir.Data[int8](a)
		values[0], a.Bytes()[1] = 3, 4
		equal(t, a, "dense<[1, 2]> : tensor<2xi8>")
		c.Close()
		equal(t, values, "[3 2]")
	}
	enginetest.Run(t, test)
	test(t, wrapped{native.New()})
}

func TestConvertingReaders(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		floats := c.Attr("array<f32: 1.5, 2.5>")
		equal(t, all(floats.Floats(), floats.Elems(), floats.Bytes()),
			"[[1.5 2.5] [1.500000e+00 : f32 2.500000e+00 : f32] [0 0 192 63 0 0 32 64]]")
		for _, elem := range []string{"f4E2M1FN", "f8E4M3FN", "bf16", "f16", "tf32", "f32", "f64", "f80", "f128"} {
			a := c.Attr("dense<[-1.5, 4.0]> : tensor<2x" + elem + ">")
			equal(t, all(a.Floats(), a.Elems()[0].Float(), c.DenseFloats(a.Type(), -1.5, 4) == a), "[[-1.5 4] -1.5 true]")
		}
		for _, elem := range []string{"i4", "si8", "i24", "index", "i72", "i128"} {
			a := c.Attr("dense<[-2, 7]> : tensor<2x" + elem + ">")
			equal(t, all(a.Ints(), a.Elems()[0].BigInt(), c.DenseInts(a.Type(), -2, 7) == a), "[[-2 7] -2 true]")
		}
		equal(t, all(c.Attr("array<ui8: 255>").Ints(), c.Attr("array<i128: -1, 2>").Ints(), c.Attr("[1.0, 2.0 : f16]").Floats(),
			c.Attr(`dense<"a"> : tensor<2x!llvm.ptr>`).Strings(), c.Attr("dense<(1, 2)> : tensor<2xcomplex<i8>>").SplatValue()),
			"[[255] [-1 2] [1 2] [a a] [1 : i8, 2 : i8]]")
		equal(t, all(c.DenseArrayAttr(c.Integer(72), -1, 2), c.DenseArrayFloats(c.Float(mlir.F80), 0.5)),
			"[array<i72: -1, 2> array<f80: 5.000000e-01>]")
		equal(t, all(c.Attr("1 : i8").SplatValue(), c.Attr("dense<[1, 2]> : tensor<2xi8>").SplatValue()), "[1 : i8 <nil>]")
		for _, text := range []string{"-170141183460469231731687303715884105728 : i128", "18446744073709551616 : ui65", "-1 : si65"} {
			var want big.Int
			fmt.Sscan(text, &want)
			if a := c.Attr(text); a.BigInt().Cmp(&want) != 0 || c.BigIntAttr(a.Type(), &want) != a || !a.Bool() {
				t.Errorf("%s gives %v", text, a.BigInt())
			}
		}
		if err := c.Err(); err != nil {
			t.Error(err)
		}
	})
}

func TestWrongKindsAreErrors(t *testing.T) {
	for want, mistake := range map[string]func(*mlir.Context){
		"Ints cannot give elements of type f32":              func(c *mlir.Context) { c.Attr("array<f32: 1.5>").Ints() },
		"Ints cannot give elements of type f16":              func(c *mlir.Context) { c.Attr("dense<1.5> : tensor<2xf16>").Ints() },
		"Floats cannot give elements of type complex<f32>":   func(c *mlir.Context) { c.Attr("dense<(1.0, 2.0)> : tensor<complex<f32>>").Floats() },
		"Int expects IntegerAttr, but got the FloatAttr 1.5": func(c *mlir.Context) { c.Attr("[1, 1.5]").Ints() },
		"Float expects FloatAttr":                            func(c *mlir.Context) { c.Attr("1").Float() },
		"Bool expects":                                       func(c *mlir.Context) { c.Attr(`"true"`).Bool() },
		"Text expects":                                       func(c *mlir.Context) { c.Attr("1").Text() },
		"Elems expects ArrayAttr":                            func(c *mlir.Context) { c.Attr("{}").Elems() },
		"Entries expects":                                    func(c *mlir.Context) { c.Attr("[]").Entries() },
		"Bytes expects":                                      func(c *mlir.Context) { c.Attr(`"a"`).Bytes() },
		"has no data":                                        func(c *mlir.Context) { c.Attr("dense_resource<r> : tensor<i8>").Bytes() },
		"but got the UnrankedTensorType tensor<*xf32>":       func(c *mlir.Context) { c.UnrankedTensor(c.F32()).Shape() },
		"Encoding expects":                                   func(c *mlir.Context) { c.MemRef(c.F32()).Encoding() },
		"LayoutAttr expects":                                 func(c *mlir.Context) { c.UnrankedMemRef(c.F32(), mlir.Attr{}).LayoutAttr() },
		"MemorySpace expects":                                func(c *mlir.Context) { c.Tensor(c.F32()).MemorySpace() },
		"Width expects":                                      func(c *mlir.Context) { c.Vector(c.F32(), 2).Width() },
		"Signature expects":                                  func(c *mlir.Context) { c.Tuple().Signature() },
		"FileRange expects FileLoc":                          func(c *mlir.Context) { c.UnknownLoc().FileRange() },
		"Position expects":                                   func(c *mlir.Context) { c.AffineConstant(1).Position() },
		"128 does not fit in si8":                            func(c *mlir.Context) { c.BigIntAttr(c.Type("si8"), big.NewInt(128)) },
		"-129 does not fit in i8":                            func(c *mlir.Context) { c.BigIntAttr(c.I8(), big.NewInt(-129)) },
		"[]float64 cannot hold elements of type f32":         func(c *mlir.Context) { mlir.Dense(c.Tensor(c.F32()), []float64{1}) },
		"has 3 elements, but got 2":                          func(c *mlir.Context) { mlir.Dense(c.Tensor(c.I8(), 3), []int8{1, 2}) },
		"expected an element of type 'f32'":                  func(c *mlir.Context) { c.Splat(c.Tensor(c.F32(), 3), c.Attr("1")) },
		"must be a power of two, not 3":                      func(c *mlir.Context) { c.DenseResourceAttr(c.Tensor(c.I8()), mlir.Resource{Alignment: 3}, nil) },
	} {
		c := mlir.NewContext(t.Context(), native.New())
		mistake(c)
		wantError(t, c.Err(), want, "data_test.go")
		c.Close()
	}
}

const million = 1_000_000

func millionFloats(c *mlir.Context) ([]float32, mlir.Attr) {
	values := make([]float32, million)
	for i := range values {
		values[i] = float32(i)
	}
	return values, mlir.Dense(c.Tensor(c.F32(), million), values)
}

func TestDataAllocatesOneCopy(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		values, a := millionFloats(enginetest.Open(t, engine))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got, err := mlir.Data[float32](a)
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; err != nil || !slices.Equal(got, values) || allocated > 5*million {
			t.Errorf("%d bytes were allocated: %v", allocated, err)
		}
	})
}

// BenchmarkData reads a million floats, and in turn clones a slice of them. It reports the ratio of the medians.
func BenchmarkData(b *testing.B) {
	for name, engine := range map[string]func() mlir.Engine{
		"native": func() mlir.Engine { return native.New() }, "sandbox": func() mlir.Engine { return enginetest.Sandbox() },
	} {
		b.Run(name, func(b *testing.B) {
			values, a := millionFloats(enginetest.Open(b, engine()))
			var times [2][]time.Duration
			ways := [2]func() ([]float32, error){
				func() ([]float32, error) { return mlir.Data[float32](a) },
				func() ([]float32, error) { return slices.Clone(values), nil },
			}
			for b.Loop() {
				for i, way := range ways {
					runtime.GC() // or one way may always get the fresh pages
					start := time.Now()
					got, err := way()
					if times[i] = append(times[i], time.Since(start)); err != nil || got[million-1] != million-1 {
						b.Fatal(err)
					}
				}
			}
			median := func(i int) float64 { return float64(slices.Sorted(slices.Values(times[i]))[b.N/2]) }
			b.ReportMetric(median(0), "ns/op")
			b.ReportMetric(median(0)/median(1), "copies")
		})
	}
}
