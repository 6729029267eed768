#include <array>
#include <optional>

// The others need windows.h first.
// clang-format off
#include <windows.h>
#include <netfw.h>
#include <shellapi.h>
#include <wrl/client.h>
// clang-format on

#include "app/platform/firewall.h"
#include "app/platform/firewall_rules.h"
#include "app/platform/programs.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

using Microsoft::WRL::ComPtr;

constexpr LONG kAnyProtocol = 256;

class ComScope {
public:
    ComScope() : started_(SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED))) {}
    ~ComScope() {
        if (started_) {
            CoUninitialize();
        }
    }
    ComScope(const ComScope&) = delete;
    ComScope& operator=(const ComScope&) = delete;

private:
    bool started_;
};

bool isForProgram(INetFwRule& rule, const Path& program) {
    BSTR name = nullptr;
    if (FAILED(rule.get_ApplicationName(&name)) || name == nullptr) {
        return false;
    }
    // Windows writes its own rules in lower case.
    const bool same = CompareStringOrdinal(name, -1, program.c_str(), -1, TRUE) == CSTR_EQUAL;
    SysFreeString(name);
    return same;
}

std::optional<InboundRule> asInboundRule(INetFwRule& rule) {
    VARIANT_BOOL enabled = VARIANT_FALSE;
    NET_FW_RULE_DIRECTION direction = NET_FW_RULE_DIR_OUT;
    NET_FW_ACTION action = NET_FW_ACTION_BLOCK;
    LONG protocol = 0;
    LONG profiles = 0;
    rule.get_Enabled(&enabled);
    rule.get_Direction(&direction);
    rule.get_Action(&action);
    rule.get_Protocol(&protocol);
    rule.get_Profiles(&profiles);
    if (enabled == VARIANT_FALSE || direction != NET_FW_RULE_DIR_IN ||
        (protocol != NET_FW_IP_PROTOCOL_UDP && protocol != kAnyProtocol)) {
        return std::nullopt;
    }
    return InboundRule{action == NET_FW_ACTION_ALLOW, profiles};
}

std::optional<std::vector<InboundRule>> rulesFor(INetFwPolicy2& policy, const Path& program) {
    ComPtr<INetFwRules> rules;
    ComPtr<IUnknown> list;
    ComPtr<IEnumVARIANT> cursor;
    if (FAILED(policy.get_Rules(&rules)) || FAILED(rules->get__NewEnum(&list)) ||
        FAILED(list.As(&cursor))) {
        return std::nullopt;
    }
    std::vector<InboundRule> found;
    for (VARIANT item{}; cursor->Next(1, &item, nullptr) == S_OK; VariantClear(&item)) {
        ComPtr<INetFwRule> rule;
        if (item.vt == VT_DISPATCH &&
            SUCCEEDED(item.pdispVal->QueryInterface(IID_PPV_ARGS(rule.GetAddressOf()))) &&
            isForProgram(*rule.Get(), program)) {
            if (const std::optional<InboundRule> inbound = asInboundRule(*rule.Get())) {
                found.push_back(*inbound);
            }
        }
    }
    return found;
}

long guardedAmong(INetFwPolicy2& policy, long profiles) {
    for (const auto profile :
         {NET_FW_PROFILE2_DOMAIN, NET_FW_PROFILE2_PRIVATE, NET_FW_PROFILE2_PUBLIC}) {
        VARIANT_BOOL on = VARIANT_TRUE;
        if (SUCCEEDED(policy.get_FirewallEnabled(profile, &on)) && on == VARIANT_FALSE) {
            profiles &= ~profile;
        }
    }
    return profiles;
}

// By full path: an elevated search of PATH could find anything.
Path systemProgram(const char* name) {
    std::array<wchar_t, MAX_PATH> folder{};
    GetSystemDirectoryW(folder.data(), folder.size());
    return Path(folder.data()) / name;
}

[[noreturn]] void failToAllow() {
    throw UserError(
        Phrase::tr("Windows did not accept the firewall rule."),
        Phrase::tr("Allow Facewire in Windows Security, under \"Allow an app through firewall\", "
                   "or in your antivirus program if that runs the firewall."));
}

}  // namespace

bool firewallSupported() {
    return true;
}

FirewallState firewallState() {
    const ComScope com;
    ComPtr<INetFwPolicy2> policy;
    LONG connected = 0;
    if (FAILED(CoCreateInstance(__uuidof(NetFwPolicy2), nullptr, CLSCTX_INPROC_SERVER,
                                IID_PPV_ARGS(policy.GetAddressOf()))) ||
        FAILED(policy->get_CurrentProfileTypes(&connected))) {
        return FirewallState::Unknown;
    }
    const auto rules = rulesFor(*policy.Get(), runningProgram());
    return rules ? judgeRules(*rules, guardedAmong(*policy.Get(), connected))
                 : FirewallState::Unknown;
}

bool allowThroughFirewall() {
    const ComScope com;
    const Path shell = systemProgram("cmd.exe");
    const std::wstring arguments = pathFromUtf8(allowRuleArguments(
        utf8(systemProgram("netsh.exe")), {utf8(windowProgram()), utf8(commandLineProgram())}));
    SHELLEXECUTEINFOW call{};
    call.cbSize = sizeof(call);
    call.fMask = SEE_MASK_NOCLOSEPROCESS | SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
    call.hwnd = GetForegroundWindow();  // Else the prompt only blinks in the taskbar.
    call.lpVerb = L"runas";
    call.lpFile = shell.c_str();
    call.lpParameters = arguments.c_str();
    call.nShow = SW_HIDE;
    if (ShellExecuteExW(&call) == FALSE) {
        if (GetLastError() == ERROR_CANCELLED) {
            return false;
        }
        failToAllow();
    }
    constexpr DWORD kLongestWaitMs = 30'000;
    DWORD exitCode = 1;
    WaitForSingleObject(call.hProcess, kLongestWaitMs);
    GetExitCodeProcess(call.hProcess, &exitCode);
    CloseHandle(call.hProcess);
    const FirewallState state = firewallState();
    if (exitCode != 0 || state == FirewallState::NoRule || state == FirewallState::Blocked) {
        failToAllow();
    }
    return true;
}

}  // namespace facewire
