name: Device trial
description: Tell us how the trial with a real phone, Unity and VRChat went, also if all of it worked.
title: "Device trial: "
body:
  - type: markdown
    attributes:
      value: The steps are in `docs/development/device-checks.md`. Japanese is welcome.
  - type: textarea
    id: setup
    attributes:
      label: What you used
      value: |
        Windows:
        Phone and app:
        VRChat SDK:
        Modular Avatar or VRCFury, and its version:
        The avatar's base, if you may name it:
        Desktop or VR:
    validations:
      required: true
  - type: checkboxes
    id: steps
    attributes:
      label: The steps that worked
      options:
        - label: 1. The avatar shows in the window, and exports
        - label: 2. Unity imports and uploads it
        - label: 3. Facewire recognises it in VRChat
        - label: 4. The self-check passes
        - label: 5. The phone connects
        - label: 6. Left is left
        - label: 7. A friend sees clean talk and blinks
        - label: 8. Gestures and clothes still work
        - label: 9. The face lives on without the camera, and returns
        - label: 10. The avatar's menu and a hotkey act
        - label: 11. The avatar gets its own face back
        - label: 12. A copy with VRChat's own face tracking uploads, and passes the self-check
        - label: 13. A friend has compared the two copies
        - label: 14. That copy keeps its gestures, and gets its own face back
  - type: textarea
    id: channels
    attributes:
      label: Which copy looked better to your friend
      value: |
        At 1 m:
        At 5 m:
        At 15 m:
  - type: textarea
    id: seen
    attributes:
      label: What you saw in the other steps
      description: Say which you skipped. Paste any error from Unity's console.
  - type: textarea
    id: report
    attributes:
      label: The self-check's report
      description: On the Home page, press "Find out what is wrong", "Start the self-check", and then "Copy the report".
      render: text
  - type: textarea
    id: diagnostics
    attributes:
      label: Diagnostics
      description: >-
        On the Settings page, turn on "Hide addresses". Then, on the Home page, press "Find out what is wrong",
        "Still stuck?" and "Copy diagnostics". They name your
        profile and your model's file, so remove those if you like.
      render: text
    validations:
      required: true
