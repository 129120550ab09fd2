package pygen

import (
	"path/filepath"
	"slices"
	"strings"
)

// title names the dialect or the extension in a docstring.
func (t target) title() string {
	if t.extension == "" {
		return "the `" + t.Name() + "` dialect"
	}
	return "the `" + t.extension + "` extension of the `" + t.Name() + "` dialect"
}

// stem returns how upstream starts the names of an extension's private modules.
func (t target) stem() string {
	switch t.extension {
	case "debug", "irdl", "pdl", "smt", "tune":
		return "_" + t.Name() + "_" + t.extension + "_extension"
	}
	return "_" + t.extension + "_" + t.Name()
}

// addExtensions gives each extension E of the dialect X a module of operations, and a public
// module X/E.py. That also exports the hand-written X/_E_ext.py, if there is one.
func addExtensions(files map[string][]byte, root string, dialect target) error {
	var extensions []string
	for _, op := range opsOf(dialect) {
		if op.Extension != "" && !slices.Contains(extensions, op.Extension) {
			extensions = append(extensions, op.Extension)
		}
	}
	dir, pkg := dialectsFolder(dialect.release), moduleOf(dialect.Name())
	for _, extension := range extensions {
		t := dialect
		t.extension = extension
		written, err := exportsOf(filepath.Join(root, dir, pkg, "_"+extension+"_ext.py"))
		if err != nil {
			return err
		}
		ops, exported := opsModule(t)
		files[dir+t.stem()+"_ops_gen.py"] = ops
		public := publicModule(t, []source{{pkg + "._" + extension + "_ext", written}, {t.stem() + "_ops_gen", exported}}, ".")
		public.complete("")
		files[dir+pkg+"/"+extension+".py"] = public.Bytes()

		if extension == "structured" || extension == "vector" {
			// Upstream defines the enums of these two apart from the dialect's.
			enums := newModule("The enums of " + t.title() + ", among the dialect's others.")
			enums.line("\n# isort: skip_file\nfrom %s import _lazy\nfrom ._%s_enum_gen import *", t.top(), t.Name())
			for _, name := range t.EnumNames() {
				enums.line("from ._%s_enum_gen import _%s as _%[2]s", t.Name(), strings.ToLower(t.Enum(name).Builder))
			}
			enums.complete("")
			files[dir+t.stem()+"_enum_gen.py"] = enums.Bytes()
		}
	}
	return nil
}
