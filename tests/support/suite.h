#pragma once

#include <QTemporaryDir>
#include <QTest>
#include <fstream>
#include <map>
#include <random>

#include "simcore/base/files.h"
#include "tests/support/levels.h"

using namespace simcore;  // NOLINT(google-build-using-namespace, google-global-names-in-headers)

inline std::map<std::string, std::function<QObject*()>>& suites() {
    static std::map<std::string, std::function<QObject*()>> all;
    return all;
}

/// Registers a test class under the name of its file.
#define SUITE(Class)                                    \
    [[maybe_unused]] const bool is##Class##Registered = \
        suites().emplace(std::filesystem::path(__FILE__).stem(), [] { return new (Class); }).second

#define SKIP_WITHOUT_CORPUS() \
    if (corpus().empty()) QSKIP("BULKHEAD_CORPUS is not set")

#define VERIFY_NEAR(actual, expected, tolerance)                                                     \
    do {                                                                                             \
        const double seen = (actual);                                                                \
        const double wanted = (expected);                                                            \
        QVERIFY2(std::abs(seen - wanted) <= (tolerance),                                             \
                 fmt::format("{} is {}, not {} +- {}", #actual, seen, wanted, (tolerance)).c_str()); \
    } while (false)

#define VERIFY_CONTAINS(text, part)                    \
    do {                                               \
        const std::string& whole = (text);             \
        QVERIFY2(whole.contains(part), whole.c_str()); \
    } while (false)

/// The text of a result's error, or "no error".
template <class T>
std::string errorOf(const Result<T>& result) {
    return result ? "no error" : result.error().text();
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

/// A folder that goes when the test ends.
class Scratch {
public:
    std::string path(const std::string& name) const { return folder_.path().toStdString() + "/" + name; }
    std::string write(const std::string& name, std::string_view bytes) const {
        std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
        std::ofstream(path(name), std::ios::binary) << bytes;
        return path(name);
    }
    std::string read(const std::string& name) const { return require(readFile(path(name))); }

private:
    QTemporaryDir folder_;
};

namespace simcore {
inline char* toString(const Cell& cell) {
    return qstrdup(fmt::format("({}, {}, {})", cell.x, cell.y, cell.z).c_str());
}
}  // namespace simcore

template <>
inline char* QTest::toString(const std::string& text) {
    return qstrdup(text.c_str());
}
