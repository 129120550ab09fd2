package host

// A Core runs in this process. Each method links more of it into the program, but only if a call
// of that method is linked too.
type Core interface {
	EnableRewriting()
	EnableRunning()
}

var needs []func(Core)

// Need has [Equip] call enable. It is for the init function of a package that sends the commands
// which enable provides for.
func Need(enable func(Core)) { needs = append(needs, enable) }

// Equip enables in a new core what the packages of this program need.
func Equip(core Core) {
	for _, enable := range needs {
		enable(core)
	}
}
