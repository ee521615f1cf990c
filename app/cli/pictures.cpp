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

std::unique_ptr<QCoreApplication> offscreenApplication() {
    if (QCoreApplication::instance()) return nullptr;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    static int count = 1;
    static std::string name = "bulkhead-cli";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    return std::make_unique<QGuiApplication>(count, arguments.data());
}

void savePicture(const QString& path, const std::function<QImage()>& draw) {
    const auto application = offscreenApplication();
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
