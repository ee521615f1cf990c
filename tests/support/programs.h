#pragma once

#include <QJsonDocument>
#include <QProcess>

#include "tests/support/suite.h"

struct Finished {
    int status = -1;
    std::string out;
    std::string err;
    QJsonDocument json() const { return QJsonDocument::fromJson(out.c_str()); }
};

inline Finished runProgram(const char* program, const Names& arguments,
                           const QMap<QString, QString>& settings = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
    for (const auto& [name, value] : settings.asKeyValueRange()) environment.insert(name, value);
    QStringList list;
    for (const std::string& argument : arguments) list << argument.c_str();
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, list);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

inline Finished cli(const Names& arguments) {
    return runProgram(BULKHEAD_CLI, arguments);
}

inline std::string casePath(const std::string& name) {
    return sourcePath("tests/cases/" + name);
}
