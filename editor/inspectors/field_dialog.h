#pragma once

#include "editor/inspectors/field_form.h"

namespace bulkhead {

/// Asks for a value for each field in a dialog. Nothing if the user cancels.
std::optional<Fields> askForFields(QWidget* parent, const QString& title,
                                   const std::vector<FieldInfo>& fields, Fields values,
                                   const Coordinates& coordinates);

}  // namespace bulkhead
