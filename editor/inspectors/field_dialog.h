#pragma once

#include "editor/inspectors/field_form.h"

namespace bulkhead {

/// Asks for a value for each field in a dialog. Nothing if the user cancels. It stays open while
/// `problemOf` has something to say.
std::optional<Fields> askForFields(QWidget* parent, const QString& title,
                                   const std::vector<FieldInfo>& fields, Fields values,
                                   const Coordinates& coordinates,
                                   const std::function<QString(const Fields&)>& problemOf = {});

}  // namespace bulkhead
