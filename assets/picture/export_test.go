package picture

// Left is the number of files that are still thought to be pictures.
func (a *Album) Left() int { return a.files().len() }
