#include "editor/beat/cue_looks.h"

#include "editor/render/sprite.h"

namespace bulkhead {

QColor actionColour(const Catalogue& catalogue, const std::string& action) {
    const GameAction* declared = catalogue.find(&Catalogue::actions, action);
    if (declared && declared->colour != CatalogueEntry().colour) return colourOf(declared->colour);
    constexpr std::array<QRgb, 8> colours{0xf0a030, 0x4fb0f0, 0x2fbf8f, 0xd9c531,
                                          0xe86fb5, 0xa58cf5, 0x45c8d0, 0x8fc04f};
    return colours[TextHash()(action) % colours.size()];
}

QColor problemColour(const QPalette& palette) {
    return palette.window().color().lightness() < 128 ? 0xff8a7a : 0xb8301f;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto part = [&](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

bool isTyping(const QKeyEvent& event) {
    const QString text = event.text();
    return !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) && text.size() == 1 &&
           (text[0].isLetterOrNumber() || QString("-.,#").contains(text));
}

}  // namespace bulkhead
