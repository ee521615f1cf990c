#pragma once

#include <any>
#include <memory>

#include "simcore/atmos/air.h"
#include "simcore/reflect/action.h"

namespace simcore {

/// What a device can reach while it runs.
struct DeviceContext {
    Air& air;
    Cell cell;
};

/// The code behind a behaviour. An instance is a plain struct whose described fields are all its state.
struct DeviceType : Behaviour {
    std::function<std::any(const Fields& values)> create;
    std::function<Fields(const std::any& instance)> values;
    std::function<void(std::any& instance, std::size_t action, DeviceContext&, const Fields& arguments)> call;
    /// Empty for a device that does nothing by itself.
    std::function<void(std::any& instance, DeviceContext&)> airTick;
};

template <class T>
using DeviceActions = std::vector<Method<T, DeviceContext>>;

/// `T` has `describe()` and `actions()`, and may have `airTick(DeviceContext&)`.
template <class T>
std::shared_ptr<const Behaviour> deviceType(std::string name) {
    auto type = std::make_shared<DeviceType>();
    const DeviceActions<T> methods = T::actions();
    type->name = std::move(name);
    type->fields.assign(described<T>().fields().begin(), described<T>().fields().end());
    for (const auto& method : methods) type->actions.push_back(method.info);

    type->create = [](const Fields& values) { return std::any(described<T>().make(values)); };
    type->values = [](const std::any& instance) {
        return described<T>().values(std::any_cast<const T&>(instance));
    };
    type->call = [methods](std::any& instance, std::size_t action, DeviceContext& context,
                           const Fields& arguments) {
        methods[action].call(std::any_cast<T&>(instance), context, arguments);
    };
    if constexpr (requires { &T::airTick; }) {
        type->airTick = [](std::any& instance, DeviceContext& context) {
            std::any_cast<T&>(instance).airTick(context);
        };
    }
    return type;
}

}  // namespace simcore
