#include "editor/map/tool.h"
#include "simcore/world/station_actions.h"

namespace bulkhead {

namespace {

std::optional<Cell> listenerIn(const Survey* survey) {
    std::optional<Cell> first;
    if (!survey) return first;
    survey->tracker.forEachOf(
        survey->tracker.type("listener"), Tracker::Stored::LeftOut,
        [&](const Tracker::Entry& entry) { first = std::min(entry.cell, first.value_or(entry.cell)); });
    return first;
}

class WalkTool : public Tool {
public:
    explicit WalkTool(Editor& editor)
        : Tool(editor, {"walk", QObject::tr("Walk"), Qt::Key_V,
                        QObject::tr("Arrow keys walk, and Page Up and Down climb at openings. Click to jump. "
                                    "C checks the ambience.")}) {}

    bool steers() const override { return true; }

    void activate() override {
        following_ = std::make_unique<QObject>();
        followed_.reset();
        QObject::connect(&editor(), &Editor::surveyChanged, following_.get(), [this] { keepInView(); });
        keepInView();
        if (!followed_) emit editor().notice(QObject::tr("Click a tile to start walking there."));
    }
    void deactivate() override { following_.reset(); }

    void press(const Pointer& pointer) override {
        if (!isInLevel(pointer)) return;
        editor().playback().poke({.name = "put_listener", .arguments = {{"at", pointer.cell}}});
        if (editor()
                .document()
                .roles()
                .ofTile(editor().playback().shownLevel().tileAt(pointer.cell))
                .kind->medium != Medium::Solid)
            editor().playback().poke({.name = "check_ambience"});
    }

    void steer(Face direction) override {
        const FieldInfo& field = StationActions::find("walk")->info.parameters.front();
        editor().playback().poke({.name = "walk", .arguments = {{field.name, toValue(direction, field)}}});
    }

private:
    void keepInView() {
        const std::optional<Cell> cell = listenerIn(editor().surveying().shown().get());
        if (!cell || std::exchange(followed_, cell) == cell) return;
        emit editor().cellFollowed(*cell);
        editor().select({.focus = cell});
    }

    std::unique_ptr<QObject> following_;
    std::optional<Cell> followed_;
};

class EyeTool : public Tool {
public:
    EyeTool(Editor& editor, Eye& eye)
        : Tool(editor,
               {"eye", QObject::tr("AI eye"), Qt::Key_Q,
                QObject::tr("Arrow keys fly through walls. Click to jump. Static is where no camera sees.")}),
          eye_(eye) {}

    bool steers() const override { return true; }
    void activate() override {
        if (!eye_.cell()) eye_.moveTo(editor().selection().focus.value_or(editor().current().middle));
    }
    void deactivate() override { eye_.shut(); }
    void press(const Pointer& pointer) override { eye_.moveTo(pointer.cell); }
    void steer(Face direction) override { eye_.moveTo(neighbour(*eye_.cell(), direction)); }

private:
    Eye& eye_;
};

}  // namespace

Tools makeVisitTools(Editor& editor, Eye& eye) {
    Tools tools;
    tools.push_back(std::make_unique<WalkTool>(editor));
    tools.push_back(std::make_unique<EyeTool>(editor, eye));
    return tools;
}

}  // namespace bulkhead
