#include "editor/map/map_view.h"

#include <QToolTip>

#include "editor/document/air_text.h"
#include "editor/document/shapes.h"
#include "editor/map/marks.h"
#include "editor/render/legend.h"
#include "editor/state/selection_edits.h"

namespace bulkhead {
namespace {

constexpr double smallestScale = 0.125;
constexpr double largestScale = 128;
constexpr double zoomPerNotch = 1.3;
// Sprites that are painted while the scale changes are soon thrown away.
constexpr std::chrono::microseconds spriteBudgetZooming(300);
constexpr std::chrono::microseconds spriteBudgetAtRest(1500);
// A very large level fills in over a few frames.
constexpr std::chrono::milliseconds chunkBudget(16);

}  // namespace

MapView::MapView(Editor& editor, QWidget* parent) : QWidget(parent), editor_(editor) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(360, 200);
    setAccessibleName(tr("Map"));

    zoom_.setDuration(130);
    zoom_.setEasingCurve(QEasingCurve::OutQuad);
    connect(&zoom_, &QVariantAnimation::valueChanged, this, [this](const QVariant& scale) {
        if (zoom_.state() == QAbstractAnimation::Running)
            zoomTo(scale.toDouble(), mouse_.value_or(QRectF(rect()).center()));
    });

    for (const auto signal :
         {&Editor::playStateChanged, &Editor::deckChanged, &Editor::overlayChanged, &Editor::focusChanged})
        connect(&editor, signal, this, &MapView::redraw);
    connect(&editor, &Editor::levelChanged, this, &MapView::redrawChanged);
    connect(&editor, &Editor::frameChanged, this, [this] {
        const Overlay* overlay = editor_.overlay().overlay;
        if (editor_.playback().state() != Playback::State::Stopped || (overlay && !overlay->tintLevel))
            redraw();
    });
    for (const auto signal : {&Editor::selectionChanged, &Editor::probesChanged, &Editor::paintChanged}) {
        connect(&editor, signal, this, qOverload<>(&QWidget::update));
    }
    connect(&editor, &Editor::timeChanged, this, [this] {
        if (showedMotion_ || !motionPainter_.isStill(editor_.playback().motion())) update();
    });
    connect(&editor, &Editor::cellWanted, this, [this](Cell cell) {
        constexpr double legibleScale = 20;
        if (viewport().scale < legibleScale) zoomTo(legibleScale, {});
        centreOn(cell);
    });
    connect(&editor, &Editor::cellFollowed, this, &MapView::keepInSight);
    connect(&eye_, &Eye::moved, this, [this] { keepInSight(*eye_.cell()); });
    connect(&eye_, &Eye::changed, this, qOverload<>(&QWidget::update));
    connect(&editor, &Editor::surveyChanged, this, [this] {
        isStale_ = isStale_ || (editor_.overlay().overlay && editor_.overlay().overlay->needsSurvey);
        update();
    });
    connect(&editor, &Editor::deckChanged, this, &MapView::cancelGesture);
    connect(&editor, &Editor::switched, this, [this] {
        cancelGesture();
        zoom_.stop();
        if (editor_.current().fitsView) fit();
        emit viewportChanged();
    });
}

void MapView::setTool(Tool* tool) {
    cancelGesture();
    if (tool_ && tool_ != tool) tool_->deactivate();
    tool_ = tool;
    tool_->activate();
    update();
}

std::optional<Cell> MapView::hoveredCell() const {
    return mouse_ && editor_.level().size.contains(pointer().cell) ? std::optional(pointer().cell)
                                                                   : std::nullopt;
}

Pointer MapView::pointer() const {
    const QPointF pixel = mouse_.value_or(QPointF());
    return {viewport().cellAt(pixel), viewport().toCells(pixel), gesture_, modifiers_};
}

void MapView::moveTo(Viewport view) {
    // Some of the level always stays in sight.
    const QSizeF seen = QSizeF(size()) / view.scale;
    const Extent level = editor_.level().size;
    view.corner = {std::clamp(view.corner.x(), -seen.width() + 1, level.width - 1.0),
                   std::clamp(view.corner.y(), -seen.height() + 1, level.height - 1.0)};
    editor_.current().viewport = view;
    editor_.current().middle = view.cellAt(QRectF(rect()).center());
    editor_.current().fitsView = false;
    eye_.setRange(qRound(0.75 * std::max(seen.width(), seen.height())));
    redraw();
    emit viewportChanged();
    emit hoverChanged();
}

void MapView::panBy(QPointF pixels) {
    moveTo({viewport().toCells(-pixels), viewport().scale, viewport().deck});
}

void MapView::zoomTo(double scale, QPointF anchor) {
    scale = std::clamp(scale, smallestScale, largestScale);
    moveTo({viewport().toCells(anchor) - anchor / scale, scale, viewport().deck});
}

void MapView::zoomBy(double notches) {
    const double from =
        zoom_.state() == QAbstractAnimation::Running ? zoom_.endValue().toDouble() : viewport().scale;
    double target = std::clamp(from * std::pow(zoomPerNotch, notches), smallestScale, largestScale);
    // Whole pixels give every cell the same width.
    if (target > 6 && std::abs(notches) >= 1) target = std::round(target);
    zoom_.stop();
    zoom_.setStartValue(viewport().scale);
    zoom_.setEndValue(target);
    zoom_.start();
}

void MapView::fit() {
    zoom_.stop();
    const QRectF cells = QRectF(occupiedCells(editor_.level(), editor_.document().roles(), viewport().deck))
                             .adjusted(-1, -1, 1, 1);
    double scale =
        std::clamp(std::min(width() / cells.width(), height() / cells.height()), smallestScale, 48.0);
    if (scale > 6) scale = std::floor(scale);
    moveTo({cells.center() - QRectF(rect()).center() / scale, scale, viewport().deck});
    editor_.current().fitsView = true;
}

void MapView::centreOn(Cell cell) {
    editor_.setDeck(cell.z);
    panBy(QRectF(rect()).center() - viewport().rectOf(cell).center());
}

void MapView::keepInSight(Cell cell) {
    editor_.setDeck(cell.z);
    const QRectF inner =
        QRectF(rect()).adjusted(width() / 4.0, height() / 4.0, -width() / 4.0, -height() / 4.0);
    const QPointF pixel = viewport().rectOf(cell).center();
    const QPointF wanted(std::clamp(pixel.x(), inner.left(), inner.right()),
                         std::clamp(pixel.y(), inner.top(), inner.bottom()));
    if (wanted != pixel) panBy(wanted - pixel);
    update();
}

std::optional<Face> MapView::steeringOf(const QKeyEvent& event) const {
    constexpr std::array keys{Qt::Key_Up,   Qt::Key_Right,  Qt::Key_Down,
                              Qt::Key_Left, Qt::Key_PageUp, Qt::Key_PageDown};
    const auto* const found = std::ranges::find(keys, event.key());
    return tool_ && tool_->steers() && found != keys.end() ? std::optional(allFaces[found - keys.begin()])
                                                           : std::nullopt;
}

void MapView::redraw() {
    isStale_ = true;
    update();
}

void MapView::redrawChanged(const Changes& changes) {
    const Overlay* overlay = editor_.overlay().overlay;
    if (changes.structure || changes.settings || (overlay && overlay->markLevel)) {
        redraw();
        return;
    }
    if (changes.cells.empty()) return;
    // Neighbours join, and a wide door reaches north.
    const auto [low, high] = changes.cells.bounds();
    changed_ |= viewport().rectOf(low - Cell{1, Span::longest, 0}) | viewport().rectOf(high + Cell{1, 1, 0});
    update();
}

void MapView::renderMap() {
    const double ratio = devicePixelRatioF();
    const QSize pixels = (QSizeF(size()) * ratio).toSize();
    if (picture_.size() != pixels) {
        picture_ = QImage(pixels, QImage::Format_RGB32);
        picture_.setDevicePixelRatio(ratio);
        isStale_ = true;
    }
    const QRectF changed = std::exchange(changed_, {});
    if (!isStale_ && changed.isEmpty()) return;
    const QRect part = isStale_ ? picture_.rect()
                                : QRectF(changed.topLeft() * ratio, changed.size() * ratio).toAlignedRect();
    Viewport view = viewport();
    view.scale *= ratio;
    const auto spriteBudget =
        std::exchange(drawnScale_, view.scale) == view.scale ? spriteBudgetAtRest : spriteBudgetZooming;
    const Playback& playback = editor_.playback();
    OverlayChoice overlay = editor_.overlay();
    if (overlay.overlay && overlay.overlay->needsSurvey) overlay.survey = editor_.surveying().shown();
    isStale_ = !renderer_.render(picture_, {playback.shownLevel(), view, playback.frame(), overlay,
                                            spriteBudget, editor_.focus(), part, chunkBudget});
    if (isStale_) QMetaObject::invokeMethod(this, qOverload<>(&QWidget::update), Qt::QueuedConnection);
}

const QImage& MapView::withMotion() {
    const Playback& playback = editor_.playback();
    const Overlay* overlay = editor_.overlay().overlay;
    showedMotion_ = !motionPainter_.isStill(playback.motion()) || (overlay && overlay->showsContacts);
    if (!showedMotion_) return picture_;
    if (moving_.size() != picture_.size()) moving_ = picture_.copy();
    std::copy_n(picture_.constBits(), picture_.sizeInBytes(), moving_.bits());
    Viewport view = viewport();
    view.scale *= picture_.devicePixelRatio();
    motionPainter_.paint(moving_, view, playback.motion(), editor_.overlay());
    return moving_;
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    renderMap();
    QPainter painter(this);
    painter.drawImage(0, 0, withMotion());
    paintMarks(painter);
    if (!editor_.overlay().overlay) return;
    const Legend legend(editor_.overlay(), editor_.level());
    legend.paint(painter, {width() - legend.size().width() - 10, height() - legend.size().height() - 10});
}

void MapView::paintMarks(QPainter& painter) {
    const Viewport& view = viewport();
    const Extent level = editor_.level().size;
    painter.setPen(QColor(255, 255, 255, 45));
    painter.drawRect(QRectF(view.toPixels({0, 0}), view.toPixels(QPointF(level.width, level.height))) &
                     QRectF(rect().adjusted(-2, -2, 2, 2)));
    markCameraViews(painter, view, editor_);
    if (eye_.cell()) {
        markEyeView(painter, view, eye_, level);
    } else if (const auto survey = editor_.surveying().ofDocument();
               survey && editor_.playback().state() == Playback::State::Stopped) {
        markFindings(painter, view, survey->findings);
    }
    if (const auto survey = editor_.surveying().shown();
        survey && editor_.playback().state() != Playback::State::Stopped)
        mobMarks_.paint(painter, view, survey);
    if (eye_.showsChunks() && eye_.network()) markChunks(painter, view, *eye_.network());
    for (const Probe& probe : *editor_.level().probes)
        markProbe(painter, view, probe, editor_.history().cellsOf(probe));

    markLinks(painter, view, editor_);
    if (const auto cell = hoveredCell(); cell && editor_.isPicking()) {
        frameRect(painter, view.rectOf(*cell), selectionColour);
    } else if (tool_ && mouse_ && !isPanning_) {
        tool_->preview(painter, view, pointer());
    }
    markSelection(painter, view, editor_.selection());
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    if (editor_.current().fitsView) fit();
}

bool MapView::event(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        mouse_.reset();
        update();
        emit hoverChanged();
    } else if (event->type() == QEvent::FocusIn && !editor_.isPicking() &&
               static_cast<QFocusEvent*>(event)->reason() != Qt::ActiveWindowFocusReason) {
        editor_.setComposing(false);
    } else if (event->type() == QEvent::FocusOut) {
        cancelGesture();
        space_ = Space::Up;
    } else if (event->type() == QEvent::ShortcutOverride &&
               (gesture_ != Qt::NoButton || steeringOf(*static_cast<QKeyEvent*>(event)))) {
        // No command may change the level in the middle of a gesture.
        event->accept();
    } else if (event->type() == QEvent::ToolTip && hoveredCell() && editor_.playback().frame()) {
        const Cell cell = hoveredCell().value_or(Cell());
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                           plainTip(cellReport(*editor_.playback().frame(), cell)), this,
                           viewport().rectOf(cell).toRect());
        return true;
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture)
            zoomTo(viewport().scale * (1 + pinch->value()), pinch->position());
    }
    return QWidget::event(event);
}

void MapView::track(const QSinglePointEvent& event) {
    mouse_ = event.position();
    modifiers_ = event.modifiers();
    update();
    emit hoverChanged();
}

void MapView::mousePressEvent(QMouseEvent* event) {
    track(*event);
    if (event->button() == Qt::MiddleButton || space_ != Space::Up) {
        isPanning_ = true;
        if (space_ == Space::Down) space_ = Space::UsedToPan;
        setCursor(Qt::ClosedHandCursor);
    } else if (editor_.isPicking()) {
        editor_.pickAt(event->button() == Qt::LeftButton ? hoveredCell() : std::nullopt);
    } else if (gesture_ != Qt::NoButton) {
        cancelGesture();
    } else if (tool_ && (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)) {
        editor_.setComposing(false);
        gesture_ = event->button();
        editor_.current().fitsView = false;
        tool_->press(pointer());
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (isPanning_ && mouse_) panBy(event->position() - *mouse_);
    track(*event);
    if (gesture_ == Qt::NoButton) return;
    if (event->buttons() & gesture_) {
        tool_->drag(pointer());
    } else {
        // The release went elsewhere.
        cancelGesture();
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    track(*event);
    if (event->button() == gesture_) {
        const Pointer last = pointer();
        gesture_ = Qt::NoButton;
        tool_->release(last);
    } else {
        isPanning_ = false;
        unsetCursor();
    }
}

void MapView::cancelGesture() {
    if (std::exchange(gesture_, Qt::NoButton) == Qt::NoButton) return;
    tool_->cancel();
    update();
}

void MapView::wheelEvent(QWheelEvent* event) {
    track(*event);
    const bool isTouchpad =
        event->phase() != Qt::NoScrollPhase && !(event->modifiers() & Qt::ControlModifier);
    if (isTouchpad) {
        panBy(event->pixelDelta());
    } else {
        zoomBy(event->angleDelta().y() / 120.0);
    }
}

void MapView::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Face> direction = steeringOf(*event)) {
        tool_->steer(*direction);
        return;
    }
    const auto arrow = [this](Face face) {
        const Cell step = neighbour({}, face);
        if (editor_.selection().empty()) {
            panBy(QPointF(step.x, step.y) * -64);
        } else if (gesture_ == Qt::NoButton) {
            nudgeSelection(editor_, step);
        }
    };
    switch (event->key()) {
        case Qt::Key_Escape:
            if (gesture_ == Qt::NoButton && !editor_.isPicking()) editor_.select({});
            editor_.pickAt(std::nullopt);
            cancelGesture();
            break;
        case Qt::Key_Space:
            if (space_ == Space::Up) space_ = Space::Down;
            break;
        case Qt::Key_Left: arrow(Face::West); break;
        case Qt::Key_Right: arrow(Face::East); break;
        case Qt::Key_Up: arrow(Face::North); break;
        case Qt::Key_Down: arrow(Face::South); break;
        default: QWidget::keyPressEvent(event);
    }
}

void MapView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space || event->isAutoRepeat()) return;
    if (std::exchange(space_, Space::Up) == Space::Down) emit spaceTapped();
}

}  // namespace bulkhead
