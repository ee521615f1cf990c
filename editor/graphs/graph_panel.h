#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QStackedWidget>
#include <QTimer>
#include <QTreeWidget>

#include "editor/state/editor.h"

class QCustomPlot;

namespace bulkhead {

/// One quantity of each probe over time.
class GraphPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit GraphPanel(Editor& editor, QWidget* parent = nullptr);

    /// Adds a probe for each account of the ledger, and shows a quantity that they have.
    void graphLedger();

    /// Seconds and values, as plotted.
    std::vector<QPointF> plotted(int graph) const;

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeSidebar();
    void rebuild();
    void extend();
    void applyScale();
    void applyPalette();

    Editor& editor_;
    QCustomPlot* plot_;
    QComboBox* quantity_ = new QComboBox;
    QTreeWidget* list_ = new QTreeWidget;
    QCheckBox* logarithmic_ = new QCheckBox(tr("Log"));
    QCheckBox* follow_ = new QCheckBox(tr("Show all"));
    QTimer timer_;
    double lowest_ = 0;
    double highest_ = 0;
};

}  // namespace bulkhead
