package protocol

// Private commands about passes. A pipeline is text without its anchor, and a fault in
// one is StatusArgument. Starting mlir-opt is left to the host.
const (
	// text, whether it has an anchor -> anchor, pipeline, whether it needs mlir-opt, [element]
	// An element is: name, options, what reports call it, [element].
	CmdParsePipeline Command = FirstPassCommand + iota
	// anchor, pipeline -> [argument], input: what makes mlir-opt check the pipeline
	CmdExportProbe
	// what mlir-opt then wrote to standard error -> the pipeline with all its options, or nothing
	CmdReadProbe
	// op, anchor, pipeline -> whether a failure changes nothing, [needs mlir-opt, pipeline],
	// whether op is a large part of its context
	// It fails unless passes with that anchor can run on op.
	CmdPlanPasses
	// op, anchor -> [op that a nested pipeline runs on]
	CmdPassTargets
	// op, whether to verify, pipeline of built-in passes -> the changes, as for CmdErase,
	// then how many operations were merged, how many were dead, [error of a pass]
	// A list of handles may follow the pipeline. If op stands alone, the changes are then those of these alone.
	CmdRunPasses
	// op, whether to verify, form, pipeline -> [argument that runs it], [argument that runs nothing],
	// [argument that makes the output readable], input, input for dumps or nothing if it is the same
	CmdExportPasses
	// op, what mlir-opt wrote to standard error -> what is no diagnostic, [diagnostic]
	CmdReadToolMessages
	// op, whether to verify, mlir-opt's output -> detached op, whether that made the context allow unregistered dialects
	CmdImportPasses
	// op, detached op -> the changes, as for CmdErase. The first becomes what the second
	// is, and any operation in it that keeps its handle may have other blocks.
	CmdGraft
	// op, form, what mlir-opt made of the input with no passes -> [error that says what it lost]
	CmdCheckEcho
	// op -> a detached copy that has the same order of uses, for CmdGraft
	CmdSnapshot
	// op, stage that needs mlir-opt, [answer] -> pipeline, [argument], input
	// If there are arguments, the host runs mlir-opt so, and asks again with its standard error as one more answer.
	// Otherwise, a pipeline other than the stage is to be planned and run in its place.
	CmdUnmixStage
	// pipeline -> nothing. For a host without mlir-opt, it fails on a misspelt pass or option of that tool.
	CmdCheckSpelling
)

// The forms in which IR goes to mlir-opt, as package pass describes them.
const (
	FormBytecode = iota
	FormText
	FormOneWay
)
