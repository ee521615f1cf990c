#include "editor/document/values.h"

#include <QRegularExpression>
#include <fmt/ranges.h>

#include "simcore/base/text.h"
#include "simcore/level/catalogue_list.h"

namespace bulkhead {

namespace {

/// With semicolons or spaces between the numbers, a comma is a decimal one.
std::vector<double> typedNumbers(const QString& text) {
    const bool commasSeparate = !text.trimmed().contains(QRegularExpression("[; ]"));
    std::vector<double> numbers;
    for (const QString& part :
         text.split(QRegularExpression(commasSeparate ? "," : ",? +|;"), Qt::SkipEmptyParts)) {
        const std::optional<double> number = typedNumber(part);
        if (!number || !(std::abs(*number) <= Coordinates::largest)) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

}  // namespace

std::optional<double> typedNumber(const QString& text) {
    return parseNumber<double>(
        text.trimmed().replace(',', '.').remove(QRegularExpression("^\\+")).toStdString());
}

QString valueText(const Value& value, const Coordinates& coordinates) {
    return toQt(std::visit(
        [&]<class T>(const T& held) {
            if constexpr (std::is_same_v<T, Vec2>) {
                return fmt::format("{}; {}", held.x, held.y);
            } else if constexpr (std::is_same_v<T, Cell>) {
                return coordinates.text(held);
            } else if constexpr (std::is_same_v<T, ObjectId>) {
                return held == ObjectId::None ? std::string() : toText(held);
            } else if constexpr (std::is_same_v<T, Names>) {
                return fmt::to_string(fmt::join(held, ", "));
            } else {
                return fmt::to_string(held);
            }
        },
        value));
}

std::expected<Value, Message> parseValue(const QString& text, const FieldInfo& field,
                                         const Coordinates& coordinates) {
    // Text that does not parse stays text, which `check` then refuses in the field's own terms.
    Value value = text.toStdString();
    const std::vector<double> numbers = typedNumbers(QString(text).remove(QRegularExpression("[][()]")));
    if (const auto number = typedNumber(text); number && field.type() == FieldType::Float) {
        value = *number;
    } else if (number && field.type() == FieldType::Int && *number == std::round(*number) &&
               std::abs(*number) < 1e15) {
        value = static_cast<std::int64_t>(*number);
    } else if (field.type() == FieldType::Bool && (text == "true" || text == "false")) {
        value = text == "true";
    } else if (field.type() == FieldType::Vector && numbers.size() == 2) {
        value = Vec2{numbers[0], numbers[1]};
    } else if (field.type() == FieldType::Tile && (numbers.size() == 2 || numbers.size() == 3)) {
        const int deck =
            numbers.size() == 3 ? qRound(numbers[2]) : coordinates.shown(std::get<Cell>(field.initial)).z;
        return coordinates.locate({qRound(numbers[0]), qRound(numbers[1]), deck}).transform([](Cell cell) {
            return Value(cell);
        });
    } else if (field.type() == FieldType::Names) {
        Names names;
        for (const QString& name : text.split(',')) {
            if (!name.trimmed().isEmpty()) names.push_back(name.trimmed().toStdString());
        }
        value = names;
    }
    FieldInfo labelled = field;
    labelled.name = labelOf(field).toStdString();
    return labelled.check(value);
}

std::string entryCalled(const Catalogue& catalogue, std::string_view key, const QString& text) {
    const CatalogueList& list = CatalogueList::named(key);
    for (const std::string& name : list.names(catalogue)) {
        if (toQt(name) == text ||
            labelOf(*list.find(catalogue, name)).compare(text, Qt::CaseInsensitive) == 0)
            return name;
    }
    return {};
}

}  // namespace bulkhead
