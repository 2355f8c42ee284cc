// Bundle turns a Go program and the packages that it imports into one source
// file that needs only the standard library, for a contest judge.
//
// Usage:
//
//	bundle [-o FILE] [-go VERSION] [-leetcode] [-limit BYTES] [-readable | -short] PACKAGE_OR_FILE
//
// It keeps only what the program reaches, puts the user's code first, and
// rewrites loops over iterator functions for Go 1.22. What it cannot bundle
// faithfully it refuses, with the position. The manual is docs/bundler.md.
package main

import (
	"errors"
	"flag"
	"fmt"
	"go/version"
	"io"
	"os"
	"strings"
)

const usage = `usage: bundle [-o FILE] [-go VERSION] [-leetcode] [-limit BYTES] [-readable | -short] PACKAGE_OR_FILE

Prints a program and all its imports from outside the standard library as one file.

`

// Sizes in bytes above which judges refuse a file.
const (
	usualLimit = 64 << 10
	luoguLimit = 50_000
)

type options struct {
	release  string // such as "go1.22"
	leetcode bool
	limit    int  // in bytes
	shorten  bool // the private names of libraries
	readable bool // do not, even if the file is too large
	warnings io.Writer
}

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) (status int) {
	flags := flag.NewFlagSet("bundle", flag.ContinueOnError)
	flags.SetOutput(stderr)
	output := flags.String("o", "", "write to `FILE`, and only on success")
	release := flags.String("go", "1.22", "the judge's Go `VERSION`, 1.22 or newer")
	leetcode := flags.Bool("leetcode", false, "the code is functions for the judge to call: keep them all, and print no package clause")
	limit := flags.Int("limit", usualLimit, "the most `BYTES` that the judge takes: shorten names to fit, and warn if that is not enough")
	readable := flags.Bool("readable", false, "never shorten the private names of libraries, even if the file passes the limit")
	short := flags.Bool("short", false, "always shorten the private names of libraries")
	flags.Usage = func() {
		fmt.Fprint(stderr, usage)
		flags.PrintDefaults()
	}
	var targets []string
	for ; len(args) > 0; args = args[min(1, len(args)):] { // flags may follow the target
		if err := flags.Parse(args); err == flag.ErrHelp {
			return 0
		} else if err != nil {
			return 2
		}
		args = flags.Args()
		targets = append(targets, args[:min(1, len(args))]...)
	}
	if len(targets) != 1 {
		flags.Usage()
		return 2
	}
	opts := options{
		release:  version.Lang("go" + strings.TrimPrefix(*release, "go")),
		leetcode: *leetcode,
		limit:    *limit,
		shorten:  *short,
		readable: *readable,
		warnings: stderr,
	}
	if err := opts.check(*release); err != nil {
		fmt.Fprintln(stderr, "bundle:", err)
		return 2
	}
	if err := bundleTo(*output, stdout, targets[0], opts); err != nil {
		fmt.Fprintln(stderr, "bundle:", err)
		return 1
	}
	return 0
}

func (o options) check(releaseFlag string) error {
	switch {
	case o.release == "":
		return fmt.Errorf("-go %.30q is not a version of Go, such as 1.22", releaseFlag)
	case version.Compare(o.release, "go1.22") < 0:
		return fmt.Errorf("-go %s is too old: the library needs Go 1.22, for its loops over integers and its use of the standard library", releaseFlag)
	case o.limit < 1:
		return fmt.Errorf("-limit %d is not a size in bytes, such as %d", o.limit, luoguLimit)
	case o.shorten && o.readable:
		return errors.New("-readable and -short contradict each other")
	}
	return nil
}

// bundleToFit bundles the target, and shortens names if that is allowed and needed.
func bundleToFit(target string, opts options) (*program, []byte, error) {
	p, err := load(target, opts)
	if err != nil {
		return nil, nil, err
	}
	text, err := p.bundle()
	if err != nil || len(text) <= opts.limit || opts.shorten || opts.readable {
		return p, text, err
	}
	fmt.Fprintf(opts.warnings, "bundle: shortening the private names of libraries, because the file would have %d bytes; -readable prevents that\n", len(text))
	opts.shorten = true
	opts.warnings = io.Discard // they have been given
	return bundleToFit(target, opts)
}

func (o options) warnOfSize(size int) {
	if size > o.limit {
		fmt.Fprintf(o.warnings, "bundle: warning: %d bytes is more than the limit of %d\n", size, o.limit)
	}
	if size > luoguLimit && o.limit == usualLimit {
		fmt.Fprintf(o.warnings, "bundle: note: %d bytes is more than Luogu takes; for that judge, use -limit %d\n", size, luoguLimit)
	}
}

func bundleTo(output string, stdout io.Writer, target string, opts options) error {
	p, text, err := bundleToFit(target, opts)
	if err != nil {
		return err
	}
	opts.warnOfSize(len(text))
	if output == "" {
		_, err = stdout.Write(text)
		return err
	}
	if existing, err := os.Stat(output); err == nil {
		for _, f := range p.files() {
			if source, err := os.Stat(f.token.Name()); err == nil && os.SameFile(existing, source) {
				return fmt.Errorf("-o %s would overwrite a source file of the program", output)
			}
		}
	}
	return os.WriteFile(output, text, 0o666)
}

// bundle runs the passes. Each records what it cannot do with refuse.
func (p *program) bundle() ([]byte, error) {
	for _, pass := range []func(){p.split, p.shake, p.checkRelease, p.vetInterfaces, p.rename, p.warnOfRenames, p.rewriteLoops} {
		pass()
		if p.refusal != nil {
			return nil, p.refusal
		}
	}
	return p.emit()
}
