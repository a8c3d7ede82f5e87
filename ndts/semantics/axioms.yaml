# The axioms that every language shares. Each is used where a problem has all of its constants.
{}
