# Writes the definition of simcore::builtInFiles() to OUTPUT, for the comma-separated FILES under ROOT.
string(REPLACE "," ";" FILES "${FILES}")
set(entries "")
foreach(name IN LISTS FILES)
    file(READ ${ROOT}/${name} text)
    string(APPEND entries "        {\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"simcore/base/files.h\"

std::vector<simcore::BuiltInFile> simcore::builtInFiles() {
    return {\n${entries}    };
}
")
