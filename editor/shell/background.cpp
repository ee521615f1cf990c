#include "editor/shell/background.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QScopedValueRollback>
#include <QTimer>
#include <QtConcurrentRun>

#include "editor/inspectors/field_form.h"

namespace bulkhead {
namespace {

thread_local bool isWaiting = false;

}  // namespace

bool isWaitingForWork() {
    return isWaiting;
}

bool waitFor(QWidget* parent, const QString& text, Cancel cancel, std::function<void()> work) {
    const QScopedValueRollback waiting(isWaiting, true);
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcher<void>::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(QtConcurrent::run(std::move(work)));
    QTimer::singleShot(300, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (watcher.isFinished()) return true;

    QProgressDialog dialog(parent);
    dialog.setLabel(plainLabel(text));
    dialog.setRange(0, 0);
    dialog.setWindowModality(Qt::WindowModal);
    if (cancel == Cancel::Allowed) {
        QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
    } else {
        dialog.setCancelButton(nullptr);
    }
    dialog.show();
    loop.exec(cancel == Cancel::Allowed ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents);
    return watcher.isFinished();
}

}  // namespace bulkhead
