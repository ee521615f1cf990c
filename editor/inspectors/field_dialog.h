#pragma once

#include "editor/inspectors/field_form.h"

namespace bulkhead {

/// Asks for a value for each field in a dialog. Nothing if the user cancels. It stays open while
/// `problemOf` has something to say, and shows only the fields of which `applies` holds.
std::optional<Fields> askForFields(QWidget* parent, const QString& title,
                                   const std::vector<FieldInfo>& fields, Fields values,
                                   const Coordinates& coordinates,
                                   const std::function<QString(const Fields&)>& problemOf = {},
                                   const std::function<bool(const FieldInfo&, const Fields&)>& applies = {});

}  // namespace bulkhead
