#pragma once

#include <QWidget>
#include <utility>

namespace bulkhead {

/// A panel that does no work while it is closed, or behind another tab.
class LazyPanel : public QWidget {
public:
    using QWidget::QWidget;

protected:
    virtual void refresh() = 0;

    /// Refreshes now if it is in sight, and else when it next is.
    void invalidate() {
        isStale_ = visibleRegion().isEmpty();
        if (!isStale_) refresh();
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        if (std::exchange(isStale_, false)) refresh();
    }

private:
    bool isStale_ = true;
};

}  // namespace bulkhead
