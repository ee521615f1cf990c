#include "simcore/world/standard_library.h"

#include "simcore/base/files.h"
#include "simcore/formats/catalogue_json.h"
#include "simcore/formats/profile_toml.h"
#include "simcore/world/devices/devices.h"
#include "simcore/world/station_actions.h"

namespace simcore {

Library standardLibrary() {
    auto catalogue = std::make_shared<Catalogue>();
    for (const auto add : {addBarriers, addVents, addPumps, addHeatDevices, addAirlockController, addCamera,
                           addWalkers, addLight, addEmitter, addEnemy, addParts})
        add(catalogue->behaviours);
    for (const auto& method : StationActions::all()) catalogue->stationActions.push_back(method.info);
    Library library{.catalogue = catalogue, .profiles = {}};
    for (const auto& [name, bytes] : builtInFiles()) {
        if (name.starts_with("profiles/")) {
            library.profiles.push_back(require(readProfile(bytes, name, library)));
        } else {
            require(readCatalogue(bytes, name, *catalogue));
        }
    }
    return library;
}

Result<Library> extendedLibrary(const Extension& extension) {
    Library library = standardLibrary();
    auto catalogue = std::make_shared<Catalogue>(*library.catalogue);
    std::ranges::copy(extension.behaviours, std::back_inserter(catalogue->behaviours));
    library.catalogue = catalogue;
    return readCatalogue(extension.catalogue, "extension", *catalogue).transform([&] { return library; });
}

}  // namespace simcore
