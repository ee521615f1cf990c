#include "editor/render/icon.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

#include "editor/document/resources.h"

namespace bulkhead {
namespace {

/// Draws an icon at whatever size is asked for.
class DrawnIcon : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, int size, const QColor& ink)>;

    DrawnIcon(QString name, Draw draw) : name_(std::move(name)), draw_(std::move(draw)) {}

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor ink =
            QGuiApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                             state == QIcon::On ? QPalette::Link : QPalette::ButtonText);
        const int side = std::min(size.width(), size.height());
        const QString key = name_ + ink.name() + QString::number(side);
        QPixmap picture;
        if (QPixmapCache::find(key, &picture)) return picture;
        picture = QPixmap(side, side);
        picture.fill(Qt::transparent);
        {
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            draw_(painter, side, ink);
        }
        QPixmapCache::insert(key, picture);
        return picture;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }
    QIconEngine* clone() const override { return new DrawnIcon(name_, draw_); }

private:
    QString name_;
    Draw draw_;
};

}  // namespace

QIcon lineIcon(const QString& name) {
    return QIcon(new DrawnIcon(name, [name](QPainter& painter, int /*size*/, const QColor& ink) {
        QSvgRenderer(resource("icons/" + name + ".svg").replace("currentColor", ink.name().toLatin1()))
            .render(&painter);
    }));
}

QIcon spriteIcon(const Sprite& sprite, Backdrop backdrop) {
    return QIcon(new DrawnIcon(
        QString::number(qHash(sprite, static_cast<std::size_t>(backdrop))),
        [sprite, backdrop](QPainter& painter, int size, const QColor& /*ink*/) {
            // Sprites are drawn for a dark floor, whatever the theme.
            if (backdrop == Backdrop::Floor)
                painter.fillRect(0, 0, size, size, QColor(sprite.picture == "none" ? 0x0b0e16 : 0x39404d));
            painter.drawImage(0, 0, SpritePainter().paint(sprite, size));
        }));
}

QIcon swatchIcon(const QColor& colour) {
    return QIcon(new DrawnIcon(colour.name(), [colour](QPainter& painter, int size, const QColor& /*ink*/) {
        painter.setPen(colour.darker(150));
        painter.setBrush(colour);
        painter.drawEllipse(QPointF(size, size) / 2, size * 0.33, size * 0.33);
    }));
}

}  // namespace bulkhead
