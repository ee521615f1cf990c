#include "app/cli/pictures.h"

#include <QBuffer>
#include <QGuiApplication>

#include "editor/document/storage.h"
#include "editor/render/picture.h"
#include "simcore/base/files.h"

namespace bulkhead::cli {

QString picturePath(const Call& call) {
    QString path = call.parser.value("output");
    if (extensionOf(toPath(path)) != ".png") fail(Message("Name the picture with --output FILE.png."));
    return path;
}

int chosenDeck(const Call& call, const LevelFile& file, int fallback) {
    const int lowest = file.coordinates().shown({}).z;
    return call.wholeOption("deck", lowest + fallback, lowest, lowest + file.level.size.decks - 1) - lowest;
}

void savePicture(const QString& path, const std::function<QImage()>& draw) {
    // Only text needs an application object, and it must not look for a display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    int count = 1;
    std::string name = "bulkhead-cli";
    std::array<char*, 2> arguments{name.data(), nullptr};
    const QGuiApplication application(count, arguments.data());
    const QImage picture = draw();
    if (picture.isNull())
        fail(Message("The picture would be more than {0} pixels across. Use a smaller --scale.",
                     largestPictureSide));
    QBuffer png;
    constexpr int quickCompression = 80;
    picture.save(&png, "png", quickCompression);
    require(saveBytes(path, {png.data().data(), static_cast<std::size_t>(png.size())}));
}

}  // namespace bulkhead::cli
