#pragma once

#include "editor/inspectors/field_form.h"

namespace bulkhead {

/// Asks for a value for each field in a dialog. Nothing if the user cancels. It stays open while
/// `problemOf` has something to say.
std::optional<Fields> askForFields(QWidget* parent, const QString& title,
                                   const std::vector<FieldInfo>& fields, Fields values,
                                   const Coordinates& coordinates,
                                   const std::function<QString(const Fields&)>& problemOf = {});
/// The same, where which fields there are depends on the values so far. Some of those may be missing.
std::optional<Fields> askForChangingFields(
    QWidget* parent, const QString& title,
    const std::function<std::vector<FieldInfo>(const Fields&)>& fieldsFor, Fields values,
    const Coordinates& coordinates, const std::function<QString(const Fields&)>& problemOf = {});

}  // namespace bulkhead
