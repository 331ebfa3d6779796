package assets

// Load is Services.Load with no services.
func Load(c Choice) (*Art, []Problem) { return Services{}.Load(c) }

// NewLoader is Services.NewLoader with no services.
func NewLoader(c Choice) *Loader { return Services{}.NewLoader(c) }

// NewLibrary is Services.NewLibrary with no services.
func NewLibrary(c Choice, art *Art) *Library { return Services{}.NewLibrary(c, art) }
