#include "tests/harness/program.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <fstream>

#include "tests/harness/waiting.h"

namespace facewire::test {

Path programDir() {
    needQt();
    return pathFromUtf8(QCoreApplication::applicationDirPath().toStdString());
}

Program::Program(const std::string& name, const Arguments& arguments,
                 const Arguments& environment) {
    needQt();
    QStringList qtArguments;
    for (const std::string& argument : arguments) {
        qtArguments << QString::fromStdString(argument);
    }
    QStringList variables = QProcess::systemEnvironment();
    // No test may see the VRChat of whoever runs it.
    variables << "FACEWIRE_VRCHAT_HOME=" + QCoreApplication::applicationDirPath();
    for (const std::string& variable : environment) {
        variables << QString::fromStdString(variable);
    }
    const QString bare = QString::fromStdString(name);
    const QString built =
        QStandardPaths::findExecutable(bare, {QCoreApplication::applicationDirPath()});
    process_ = std::make_unique<QProcess>();
    process_->setEnvironment(variables);
    process_->start(built.isEmpty() ? bare : built, qtArguments);
    process_->waitForStarted();
}

Program::~Program() {
    process_->kill();
    process_->waitForFinished();
}

long long Program::id() const {
    return process_->processId();
}

double Program::residentMegabytes() const {
    std::ifstream status("/proc/" + std::to_string(id()) + "/status");
    double kilobytes = 0;
    for (std::string word; status >> word && word != "VmRSS:";) {
    }
    status >> kilobytes;
    return kilobytes / 1024;
}

double Program::cpuSeconds() const {
    double total = 0;
    for (const auto& thread :
         std::filesystem::directory_iterator("/proc/" + std::to_string(id()) + "/task")) {
        double nanoseconds = 0;
        std::ifstream(thread.path() / "schedstat") >> nanoseconds;
        total += nanoseconds / 1e9;
    }
    return total;
}

const std::string& Program::outputSoFar() {
    return result_.out += process_->readAllStandardOutput().toStdString();
}

const std::string& Program::errorsSoFar() {
    return result_.err += process_->readAllStandardError().toStdString();
}

Program::Result Program::wait() {
    process_->waitForFinished(120'000);
    const bool ended = process_->state() == QProcess::NotRunning &&
                       process_->error() != QProcess::FailedToStart &&
                       process_->exitStatus() == QProcess::NormalExit;
    return {ended ? process_->exitCode() : -1, outputSoFar(), errorsSoFar()};
}

Program::Result Program::stop() {
    process_->terminate();
    return wait();
}

Program::Result runCli(const Path& config, Arguments arguments) {
    arguments.insert(arguments.end(), {"--config", utf8(config)});
    return Program("facewire-cli", arguments).wait();
}

}  // namespace facewire::test
