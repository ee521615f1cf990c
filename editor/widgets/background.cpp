#include "editor/widgets/background.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QPointer>
#include <QProgressDialog>
#include <QScopedValueRollback>
#include <QTimer>

#include "editor/playback/jobs.h"
#include "editor/widgets/widgets.h"

namespace bulkhead {
namespace {

thread_local bool isWaiting = false;

}  // namespace

bool isWaitingForWork() {
    return isWaiting;
}

bool waitFor(QWidget* parent, const QString& text, Cancel cancel, std::function<void()> work) {
    const QScopedValueRollback rollback(isWaiting, true);
    QEventLoop loop;
    // It outlives this call, as cancelled work does.
    auto* job = new Jobs(Jobs::Urgency::Awaited, QCoreApplication::instance());
    const auto isDone = std::make_shared<bool>();
    job->start(
        [work = std::move(work)](const std::stop_token&) {
            work();
            return true;
        },
        [job, isDone, waiting = QPointer(&loop)](bool) {
            *isDone = true;
            if (waiting) waiting->quit();
            job->deleteLater();
        });
    QTimer::singleShot(300, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (*isDone) return true;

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
    return *isDone;
}

}  // namespace bulkhead
