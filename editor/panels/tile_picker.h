#pragma once

#include <QWidget>
#include <set>

#include "editor/state/editor.h"

namespace bulkhead {

/// Shows the tiles of one tileset, each with a badge for what it stands for. A drag picks a block of them,
/// and with Ctrl adds that to those picked.
class TilePicker : public QWidget {
    Q_OBJECT

public:
    explicit TilePicker(Editor& editor);

    /// `key` may be of no tileset. `room` is the width that it should fit.
    void present(const std::string& key, int room);
    /// Their types, by column and row.
    std::map<std::pair<int, int>, std::string> picked() const;
    QRect rectOf(int index) const {
        return {index % columns_ * side_, index / columns_ * side_, side_, side_};
    }

signals:
    void pickChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPoint placeAt(QPoint pixel) const;
    /// Empty past the last.
    std::string typeAt(int index) const;
    void pickTo(QPoint place);

    Editor& editor_;
    std::string key_;
    std::vector<std::uint32_t> ids_;
    int columns_ = 1;
    int side_ = 32;
    QPoint start_;
    QPoint end_;
    std::set<int> before_;
    std::set<int> picked_;
};

}  // namespace bulkhead
