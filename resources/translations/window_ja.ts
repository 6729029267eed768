<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Action</name>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>一時停止／再開</translation>
    </message>
    <message>
        <source>Recentre</source>
        <translation>正面をリセット</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>キャリブレーション</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>切り替え</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Pretend tracking is lost</source>
        <translation>顔を見失った状態を試す</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Keep eyes open</source>
        <translation>目を開けたままにする</translation>
    </message>
    <message>
        <source>Set a parameter</source>
        <translation>パラメーターを設定</translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message>
        <source>• Put the phone on the same Wi-Fi as this PC, and not a guest network.
• On an iPhone, allow the app under Settings &gt; Privacy &amp; Security &gt; Local Network.
• If the app was used with another program or PC, correct its destination address and port.
• In Windows, set this network to Private rather than Public.</source>
        <translation>• スマホをこの PC と同じ Wi-Fi に接続してください（ゲスト用は不可）。
• iPhone では「設定 &gt; プライバシーとセキュリティ &gt; ローカルネットワーク」でアプリを許可してください。
• 他のソフトや PC で使ったことがあれば、アプリの送信先アドレスとポートを直してください。
• Windows で、このネットワークを「パブリック」ではなく「プライベート」にしてください。</translation>
    </message>
    <message>
        <source>Facewire listens for the phone on UDP {0}.</source>
        <translation>UDP {0} でスマホを待ち受けています。</translation>
    </message>
    <message>
        <source>The phone&apos;s port {0} cannot be opened.</source>
        <translation>スマホ用のポート {0} を開けません。</translation>
    </message>
    <message>
        <source>Close the other program that receives from the phone, such as the app&apos;s own PC software. Facewire keeps trying.</source>
        <translation>スマホから受信している他のソフト（アプリ付属の PC ソフトなど）を終了してください。自動で再試行します。</translation>
    </message>
    <message>
        <source>The phone&apos;s address cannot be used.</source>
        <translation>スマホのアドレスを使えません。</translation>
    </message>
    <message>
        <source>Type the numbers that the app on the phone shows.</source>
        <translation>スマホのアプリに表示されている数字を入力してください。</translation>
    </message>
    <message>
        <source>A recording plays in place of the phone.</source>
        <translation>スマホの代わりに録画を再生しています。</translation>
    </message>
    <message>
        <source>{0} streams from {1} at {2} frames a second.</source>
        <translation>{0}（{1}）から毎秒 {2} フレームを受信しています。</translation>
    </message>
    <message>
        <source>That is slow. Let the phone cool, turn Low Power Mode off, and use 5 GHz Wi-Fi.</source>
        <translation>低速です。スマホを冷まし、低電力モードをオフにして、5 GHz の Wi-Fi を使ってください。</translation>
    </message>
    <message>
        <source>The phone sees your face.</source>
        <translation>スマホは顔を認識しています。</translation>
    </message>
    <message>
        <source>The phone sees no face, or its picture is frozen.</source>
        <translation>スマホが顔を認識していないか、映像が止まっています。</translation>
    </message>
    <message>
        <source>Sit in view of the camera, with light on your face.</source>
        <translation>顔に光を当てて、カメラに映る位置に座ってください。</translation>
    </message>
    <message>
        <source>The phone sends no mouth.</source>
        <translation>口のデータが届いていません。</translation>
    </message>
    <message>
        <source>Turn on &quot;Lower&quot; in the phone app.</source>
        <translation>スマホのアプリで「Lower」をオンにしてください。</translation>
    </message>
    <message>
        <source>No frames arrive from a phone, and this PC is on no network.</source>
        <translation>スマホから受信できず、この PC はネットワークに接続されていません。</translation>
    </message>
    <message>
        <source>Connect the PC and the phone to the same router.</source>
        <translation>PC とスマホを同じルーターに接続してください。</translation>
    </message>
    <message>
        <source>That is this PC&apos;s address, not the phone&apos;s.</source>
        <translation>それはスマホではなく、この PC のアドレスです。</translation>
    </message>
    <message>
        <source>That port is VRChat&apos;s, not the phone&apos;s.</source>
        <translation>それはスマホではなく、VRChat のポートです。</translation>
    </message>
    <message>
        <source>Remove the colon and the number after it from the phone&apos;s address.</source>
        <translation>スマホのアドレスから、コロンとその後の数字を削除してください。</translation>
    </message>
    <message>
        <source>Live Link Face is in MetaHuman Animator mode.</source>
        <translation>Live Link Face が MetaHuman Animator モードになっています。</translation>
    </message>
    <message>
        <source>In its settings, change Capture Mode to Live Link (ARKit).</source>
        <translation>アプリの設定で、キャプチャモードを Live Link (ARKit) に変更してください。</translation>
    </message>
    <message>
        <source>The phone sends with {0}, but another app is chosen in Facewire.</source>
        <translation>スマホは {0} で送信していますが、Facewire では別のアプリが選ばれています。</translation>
    </message>
    <message>
        <source>Set the phone app (--source) to automatic.</source>
        <translation>スマホのアプリ（--source）を「自動」にしてください。</translation>
    </message>
    <message>
        <source>Data arrives, but it is in no format that Facewire reads.</source>
        <translation>データは届いていますが、Facewire が読める形式ではありません。</translation>
    </message>
    <message>
        <source>Choose v1 or v2 text in iFacialMocap, or Live Link (ARKit) in Live Link Face.</source>
        <translation>iFacialMocap では v1 か v2 のテキストを、Live Link Face では Live Link (ARKit) を選んでください。</translation>
    </message>
    <message>
        <source>Windows&apos; firewall does not let the phone in.</source>
        <translation>Windows ファイアウォールがスマホからの通信を止めています。</translation>
    </message>
    <message>
        <source>A VPN is on.</source>
        <translation>VPN がオンになっています。</translation>
    </message>
    <message>
        <source>It may hide this PC from the phone. Turn it off or allow local traffic in it, and do not give the phone the VPN&apos;s address.</source>
        <translation>スマホからこの PC が見えないことがあります。VPN を切るかローカル通信を許可し、スマホには VPN のアドレスを入力しないでください。</translation>
    </message>
    <message>
        <source>No frames arrive from the phone at {0}.</source>
        <translation>{0} のスマホから受信できません。</translation>
    </message>
    <message>
        <source>Keep its app open, and check that it still shows that address. In VTube Studio, turn on 3rd Party PC Clients.</source>
        <translation>アプリを開いたままにして、表示されるアドレスが変わっていないか確認してください。VTube Studio では「3rd Party PC Clients」をオンにします。</translation>
    </message>
    <message>
        <source>No frames arrive from a phone.</source>
        <translation>スマホから受信できません。</translation>
    </message>
    <message>
        <source>Give Facewire the phone&apos;s address (--phone), or enter this PC&apos;s address, {0}, in the app. Live Link Face needs the latter, and its Live Link (ARKit) mode.</source>
        <translation>Facewire にスマホのアドレス（--phone）を入力するか、アプリにこの PC のアドレス {0} を入力してください。Live Link Face では後者と、Live Link (ARKit) モードが必要です。</translation>
    </message>
    <message>
        <source>The phone stopped sending.</source>
        <translation>スマホからの送信が止まりました。</translation>
    </message>
    <message>
        <source>Unlock it and return to the app&apos;s tracking screen. Your avatar idles until then.</source>
        <translation>ロックを解除し、アプリのトラッキング画面に戻ってください。それまでアバターは待機します。</translation>
    </message>
    <message>
        <source>The phone stopped after ten seconds.</source>
        <translation>スマホからの送信が 10 秒で止まりました。</translation>
    </message>
    <message>
        <source>Facemotion3D does that without its &quot;Other&quot; or &quot;Unity&quot; licence. With another app, return to its tracking screen.</source>
        <translation>Facemotion3D は「Other」または「Unity」ライセンスがないと 10 秒で止まります。他のアプリの場合はトラッキング画面に戻ってください。</translation>
    </message>
    <message>
        <source>The stream keeps coming and going.</source>
        <translation>受信が途切れがちです。</translation>
    </message>
    <message>
        <source>Another PC or program may be asking the phone for it too: close that. Otherwise move nearer to the router.</source>
        <translation>別の PC やソフトもスマホに接続している可能性があります。終了するか、ルーターに近づいてください。</translation>
    </message>
    <message>
        <source>Another device is sending too.</source>
        <translation>別の機器からも届いています。</translation>
    </message>
    <message>
        <source>Facewire follows one phone. Stop the other, or type the right phone&apos;s address.</source>
        <translation>Facewire が使うスマホは 1 台です。もう一方を止めるか、使いたいスマホのアドレスを入力してください。</translation>
    </message>
    <message>
        <source>Facewire is paused, so nothing is sent.</source>
        <translation>Facewire は一時停止中のため、何も送信していません。</translation>
    </message>
    <message>
        <source>Press Resume in its window.</source>
        <translation>ウィンドウの「再開」を押してください。</translation>
    </message>
    <message>
        <source>A settings file cannot be used, so its last good settings are in force.</source>
        <translation>設定ファイルを使えないため、最後に正常だった設定で動作しています。</translation>
    </message>
    <message>
        <source>Correct the line that is named, and save the file as UTF-8. A file from a newer Facewire needs an update.</source>
        <translation>示された行を直して、UTF-8 で保存してください。新しい Facewire で作られたファイルの場合は、アップデートが必要です。</translation>
    </message>
    <message>
        <source>Your settings could not be saved.</source>
        <translation>設定を保存できませんでした。</translation>
    </message>
    <message>
        <source>Check that the disk has room and that the folder may be written to. Your changes are in use, and Facewire keeps trying.</source>
        <translation>ディスクの空き容量と、フォルダーの書き込み権限を確認してください。変更は反映されており、保存は自動で再試行します。</translation>
    </message>
    <message>
        <source>VRChat&apos;s address cannot be used.</source>
        <translation>VRChat のアドレスを使えません。</translation>
    </message>
    <message>
        <source>Reset it if VRChat runs on this PC.</source>
        <translation>VRChat がこの PC で動いているなら、初期値に戻してください。</translation>
    </message>
    <message>
        <source>The face is sent to {0}, but VRChat listens on port {1}.</source>
        <translation>表情は {0} に送信していますが、VRChat はポート {1} で受信しています。</translation>
    </message>
    <message>
        <source>Set VRChat&apos;s address (--osc) to auto.</source>
        <translation>VRChat のアドレス（--osc）を auto にしてください。</translation>
    </message>
    <message>
        <source>VRChat is not listening for OSC at {0}.</source>
        <translation>VRChat は {0} で OSC を受信していません。</translation>
    </message>
    <message>
        <source>Start VRChat, and turn on Options &gt; OSC &gt; Enabled in its Action Menu.</source>
        <translation>VRChat を起動し、アクションメニューの Options &gt; OSC &gt; Enabled をオンにしてください。</translation>
    </message>
    <message>
        <source>VRChat is running, and the face is sent to {0}.</source>
        <translation>VRChat は起動中で、表情を {0} に送信しています。</translation>
    </message>
    <message>
        <source>The face is sent to {0}, and VRChat was last heard {1} s ago.</source>
        <translation>表情は {0} に送信しています。VRChat からの最後の応答は {1} 秒前です。</translation>
    </message>
    <message>
        <source>The face is sent to {0}, but VRChat has not been found or heard.</source>
        <translation>表情は {0} に送信していますが、VRChat が見つからず、応答もありません。</translation>
    </message>
    <message>
        <source>VRChat&apos;s reply port {0} cannot be opened.</source>
        <translation>VRChat の応答用ポート {0} を開けません。</translation>
    </message>
    <message>
        <source>Close the other OSC program, or choose another listening port. Your face is still sent.</source>
        <translation>他の OSC ソフトを終了するか、別の待ち受けポートを選んでください。表情の送信は続いています。</translation>
    </message>
    <message>
        <source>You are wearing &quot;{0}&quot;.</source>
        <translation>使用中のアバターは「{0}」です。</translation>
    </message>
    <message>
        <source>VRChat&apos;s OSC config file for this avatar is empty or damaged.</source>
        <translation>このアバターの VRChat の OSC 設定ファイルが空か、壊れています。</translation>
    </message>
    <message>
        <source>In VRChat, choose Options &gt; OSC &gt; Reset Config.</source>
        <translation>VRChat で Options &gt; OSC &gt; Reset Config を選んでください。</translation>
    </message>
    <message>
        <source>Correct the file and save it again. Your face is still sent.</source>
        <translation>ファイルを修正して保存し直してください。表情の送信は続いています。</translation>
    </message>
    <message>
        <source>Face Tracking is switched off in the avatar&apos;s menu.</source>
        <translation>アバターのメニューで Face Tracking がオフになっています。</translation>
    </message>
    <message>
        <source>Switch it on under Expressions in VRChat&apos;s Action Menu.</source>
        <translation>VRChat のアクションメニューの Expressions でオンにしてください。</translation>
    </message>
    <message>
        <source>Does your avatar have the decoder?</source>
        <translation>アバターにデコーダーは入っていますか？</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Facewire&apos;s decoder</source>
        <translation>Facewire デコーダー</translation>
    </message>
    <message>
        <source>VRChat&apos;s native face tracking</source>
        <translation>VRChat 標準フェイストラッキング</translation>
    </message>
    <message>
        <source>VRCFaceTracking parameters</source>
        <translation>VRCFaceTracking パラメーター</translation>
    </message>
    <message>
        <source>Gaze and blink only</source>
        <translation>視線とまばたきのみ</translation>
    </message>
    <message>
        <source>The link is steady, so no delay is added.</source>
        <translation>通信は安定しており、遅延は加えていません。</translation>
    </message>
    <message>
        <source>Wi-Fi delivers frames in bunches, so {0} ms of delay is added to even them out.</source>
        <translation>Wi-Fi でフレームがまとめて届くため、{0} ms の遅延を加えて均等にしています。</translation>
    </message>
    <message>
        <source>For less delay, use 5 GHz Wi-Fi near the router, and turn off AirDrop and Handoff on an iPhone.</source>
        <translation>遅延を減らすには、ルーターの近くで 5 GHz の Wi-Fi を使い、iPhone では AirDrop と Handoff をオフにしてください。</translation>
    </message>
    <message>
        <source>The phone sends no blinks.</source>
        <translation>スマホからまばたきが届いていません。</translation>
    </message>
    <message>
        <source>Turn on &quot;Upper&quot; in the phone app. Until then Facewire blinks for you, unless that is set to Never.</source>
        <translation>スマホのアプリで「Upper」をオンにしてください。それまでは、自動まばたきをオフにしていない限り、Facewire が代わりにまばたきします。</translation>
    </message>
    <message>
        <source>Facewire is pretending that tracking is lost.</source>
        <translation>顔を見失った状態を試しています。</translation>
    </message>
    <message>
        <source>Switch that off under the faces, or with the action pretend-lost.</source>
        <translation>顔の下のスイッチか、アクション pretend-lost でオフにしてください。</translation>
    </message>
    <message>
        <source>Actions from another device are not taken.</source>
        <translation>ほかの端末からのアクションは受け付けていません。</translation>
    </message>
    <message>
        <source>The hotkey {0} is taken by another program.</source>
        <translation>ホットキー {0} はほかのプログラムが使っています。</translation>
    </message>
    <message>
        <source>Choose other keys on the Show page, or close that program.</source>
        <translation>「配信」ページで別のキーを選ぶか、そのプログラムを終了してください。</translation>
    </message>
    <message>
        <source>This desktop does not give Facewire its hotkeys everywhere.</source>
        <translation>このデスクトップでは、ホットキーが Facewire に届かないことがあります。</translation>
    </message>
    <message>
        <source>In the desktop&apos;s own keyboard settings, give a key a command such as: facewire-cli do recentre</source>
        <translation>デスクトップのキーボード設定で、キーに次のようなコマンドを割り当ててください: facewire-cli do recentre</translation>
    </message>
    <message>
        <source>A trigger asks for &quot;{0}&quot;, which this avatar does not have.</source>
        <translation>トリガーの表情「{0}」は、このアバターにありません。</translation>
    </message>
    <message>
        <source>Choose another expression on the Show page.</source>
        <translation>「配信」ページで別の表情を選んでください。</translation>
    </message>
    <message>
        <source>VRChat has you as AFK, so the idle face stands in.</source>
        <translation>VRChat で AFK になっているため、待機中の顔を表示しています。</translation>
    </message>
    <message>
        <source>This avatar cannot take hybrid lip sync, so tracking keeps the mouth.</source>
        <translation>このアバターはハイブリッドのリップシンクに対応していないため、口はトラッキングで動きます。</translation>
    </message>
    <message>
        <source>It needs the parameter VisemesEnable, or Facewire&apos;s decoder.</source>
        <translation>パラメーター VisemesEnable か、Facewire のデコーダーが必要です。</translation>
    </message>
    <message>
        <source>A trigger sets the parameter &quot;{0}&quot;, which this avatar does not have.</source>
        <translation>トリガーのパラメーター「{0}」は、このアバターにありません。</translation>
    </message>
    <message>
        <source>Correct its name on the Show page.</source>
        <translation>「配信」ページで名前を直してください。</translation>
    </message>
    <message>
        <source>The system keeps port {0} from programs.</source>
        <translation>システムがポート {0} を予約しています。</translation>
    </message>
    <message>
        <source>Windows reserves ports for Hyper-V and WSL. In a terminal run as administrator, enter &quot;net stop winnat&quot;, wait until Facewire has the port, then enter &quot;net start winnat&quot;. Or choose another port here and on the phone.</source>
        <translation>Windows は Hyper-V や WSL のためにポートを予約します。管理者として開いたターミナルで「net stop winnat」を実行し、Facewire がポートを開いたら「net start winnat」を実行してください。または、こことスマホで別のポートを選んでください。</translation>
    </message>
    <message>
        <source>{0} moves the mouth.</source>
        <translation>口は {0} が動かしています。</translation>
    </message>
    <message>
        <source>Only your mouth is tracked, so Facewire blinks and looks about for you.</source>
        <translation>口だけをトラッキングしています。まばたきと視線は Facewire が動かします。</translation>
    </message>
    <message>
        <source>Nothing arrives from {0}.</source>
        <translation>{0} から何も届いていません。</translation>
    </message>
    <message>
        <source>Start it, and have it send to this PC (127.0.0.1) at port {1}.</source>
        <translation>起動して、この PC（127.0.0.1）のポート {1} へ送信するように設定してください。</translation>
    </message>
    <message>
        <source>The phone sends a kind of Face Motion v3 that Facewire does not read.</source>
        <translation>スマホは、Facewire が読めない種類の Face Motion v3 で送信しています。</translation>
    </message>
    <message>
        <source>In the app&apos;s settings, choose the mode &quot;Fixed 52 (ARKit)&quot;. Update the app if it has no such mode.</source>
        <translation>アプリの設定で「Fixed 52 (ARKit)」モードを選んでください。見つからない場合はアプリを更新してください。</translation>
    </message>
    <message>
        <source>The phone refuses to stream ({0}).</source>
        <translation>スマホが送信を拒否しています（{0}）。</translation>
    </message>
    <message>
        <source>Show the app&apos;s tracking screen. If it is busy, stop its other stream or clear the destination in its settings. Otherwise check its licence, and that it accepts connections from a PC.</source>
        <translation>アプリのトラッキング画面を表示してください。BUSY の場合は、ほかへの送信を止めるか、設定の送信先を消してください。それ以外の場合は、ライセンスと、PC からの接続が許可されているかを確認してください。</translation>
    </message>
    <message>
        <source>The port for actions, {0}, cannot be opened.</source>
        <translation>アクション用のポート {0} を開けません。</translation>
    </message>
    <message>
        <source>The face is not passed on to {0}.</source>
        <translation>{0} へは顔を送っていません。</translation>
    </message>
    <message>
        <source>Correct that address on the Show page. It must not be one of Facewire&apos;s own ports.</source>
        <translation>「配信」でアドレスを直してください。Facewire 自身のポートは指定できません。</translation>
    </message>
    <message>
        <source>Facewire is set to listen on port {0}, where it also sends the face.</source>
        <translation>Facewire は、顔の送信先と同じポート {0} で受信する設定になっています。</translation>
    </message>
    <message>
        <source>VRChat answers, but the avatar takes none of the values sent to {0}.</source>
        <translation>VRChat は応答していますが、{0} へ送った値がアバターに反映されていません。</translation>
    </message>
    <message>
        <source>Close any other program that holds that port. Then turn OSC off and on in VRChat, and choose Options &gt; OSC &gt; Reset Config.</source>
        <translation>そのポートを使っているほかのソフトを終了してください。次に VRChat で OSC をオフにしてからオンに戻し、Options &gt; OSC &gt; Reset Config を選んでください。</translation>
    </message>
    <message>
        <source>Several VRChats are running. Facewire stays with the one at {0}.</source>
        <translation>VRChat が複数起動しています。Facewire は {0} の VRChat を使い続けます。</translation>
    </message>
    <message>
        <source>A part of the face from {0} stands still, so Facewire fills it in.</source>
        <translation>{0} から届く顔の一部が止まっているため、Facewire が補っています。</translation>
    </message>
    <message>
        <source>{0} is sending, but another app is chosen in Facewire.</source>
        <translation>{0} が送信していますが、Facewire では別のアプリが選ばれています。</translation>
    </message>
    <message>
        <source>Choose {0} as the tracking app (--source).</source>
        <translation>トラッキングアプリ（--source）に {0} を選んでください。</translation>
    </message>
    <message>
        <source>OSC arrives at addresses that Facewire does not know, such as {0}.</source>
        <translation>Facewire が知らないアドレス（{0} など）に OSC が届いています。</translation>
    </message>
    <message>
        <source>In the tracking program, clear any OSC prefix and restore its usual addresses.</source>
        <translation>トラッキングソフトで OSC のプレフィックスを消し、アドレスを標準に戻してください。</translation>
    </message>
    <message>
        <source>Facewire listens for {program} on UDP {0}.</source>
        <translation>Facewire は UDP {0} で {program} を待ち受けています。</translation>
    </message>
    <message>
        <source>Port {0} cannot be opened.</source>
        <translation>ポート {0} を開けません。</translation>
    </message>
    <message>
        <source>Close the other program that receives from {program}, such as VRCFaceTracking. Facewire keeps trying.</source>
        <translation>VRCFaceTracking など、{program} から受信している別のソフトを閉じてください。Facewire は再試行を続けます。</translation>
    </message>
    <message>
        <source>Your face arrives from {program}.</source>
        <translation>{program} から顔が届いています。</translation>
    </message>
    <message>
        <source>{program} sends no face, or its picture is frozen.</source>
        <translation>{program} から顔が届いていないか、映像が止まっています。</translation>
    </message>
    <message>
        <source>Check what {program} is set to send, and that no other program sends to its port.</source>
        <translation>{program} の送信設定と、同じポートに別のソフトが送信していないかを確認してください。</translation>
    </message>
    <message>
        <source>Another program or device is sending too.</source>
        <translation>別のソフトまたは端末も送信しています。</translation>
    </message>
    <message>
        <source>Facewire follows the first that shows a face. Stop the other.</source>
        <translation>Facewire は最初に顔を送ってきたほうを使います。もう一方を止めてください。</translation>
    </message>
    <message>
        <source>That is slow. Give the camera more light, and close programs that keep this PC busy.</source>
        <translation>フレームレートが低めです。カメラの周りを明るくし、この PC に負荷をかけているソフトを閉じてください。</translation>
    </message>
    <message>
        <source>Frames arrive in bunches, so {0} ms of delay is added to even them out.</source>
        <translation>フレームがまとまって届くため、なめらかにするために {0} ms の遅延を加えています。</translation>
    </message>
    <message>
        <source>For less delay, close programs that keep this PC busy.</source>
        <translation>遅延を減らすには、この PC に負荷をかけているソフトを閉じてください。</translation>
    </message>
    <message>
        <source>That address is this PC. Start the tracking program here, or type the address that the phone&apos;s app shows.</source>
        <translation>そのアドレスはこの PC です。この PC でトラッキングソフトを起動するか、スマホのアプリに表示されるアドレスを入力してください。</translation>
    </message>
    <message>
        <source>Check the tracking program and its camera, and close programs that keep this PC busy.</source>
        <translation>トラッキングソフトとカメラを確認し、この PC に負荷をかけているソフトを閉じてください。</translation>
    </message>
    <message>
        <source>Allow Facewire through it, with the button on the window&apos;s Home page.</source>
        <translation>「ホーム」ページのボタンで、Facewire の通信を許可してください。</translation>
    </message>
    <message>
        <source>Enter its address on the Show page, under Other programs &gt; Advanced.</source>
        <translation>「配信」ページの「ほかのソフト」&gt;「詳細設定」に、その機器のアドレスを入力してください。</translation>
    </message>
    <message>
        <source>Choose another on the Show page, under Other programs &gt; Advanced.</source>
        <translation>「配信」ページの「ほかのソフト」&gt;「詳細設定」で、別のポートを選んでください。</translation>
    </message>
    <message>
        <source>VRChat usually takes OSC on 9000 and sends to 9001. Correct the ports under Settings &gt; VRChat.</source>
        <translation>VRChat は通常 9000 で OSC を受信し、9001 に送信します。「設定」&gt;「VRChat」でポートを直してください。</translation>
    </message>
    <message>
        <source>To use another, choose it on the Home page (--osc).</source>
        <translation>別の VRChat を使うには、「ホーム」ページで選んでください。</translation>
    </message>
    <message>
        <source>The upload of &quot;{0}&quot; that you wear is out of date.</source>
        <translation>着ている「{0}」のアップロードは古くなっています。</translation>
    </message>
    <message>
        <source>Import its latest export into Unity, upload it, and choose Options &gt; OSC &gt; Reset Config in VRChat. Or restore the older export on the Avatars page. Your face is still sent.</source>
        <translation>最新の書き出しを Unity にインポートしてアップロードし、VRChat で Options &gt; OSC &gt; Reset Config を選んでください。「アバター」ページで以前の書き出しに戻すこともできます。顔の動きは引き続き送られています。</translation>
    </message>
    <message>
        <source>Put the headset on, or press End in VRChat. To be tracked while AFK, turn off &quot;Idle while AFK&quot; (idle.when_afk) on the Show page, under Idle &gt; Advanced.</source>
        <translation>ヘッドセットを着けるか、VRChat で End キーを押してください。AFK 中もトラッキングするには、「配信」ページの「待機」&gt;「詳細設定」で「AFK 中は待機」をオフにします。</translation>
    </message>
    <message>
        <source>Nothing has been exported from this PC yet. The Avatars page makes the package in one click.</source>
        <translation>この PC ではまだ何も書き出していません。「アバター」ページなら、ワンクリックでパッケージを作れます。</translation>
    </message>
    <message>
        <source>The export that is to be sent could not be read, so the standard one is sent.</source>
        <translation>送信に使う書き出しデータを読み込めなかったため、標準のものを送信しています。</translation>
    </message>
    <message>
        <source>Choose another under Settings &gt; VRChat, or export the avatar again.</source>
        <translation>「設定」&gt;「VRChat」で別のものを選ぶか、アバターをもう一度書き出してください。</translation>
    </message>
    <message>
        <source>This PC lacks the export that the avatar was uploaded with, so it is sent no face.</source>
        <translation>このアバターのアップロードに使った書き出しデータがこの PC にないため、表情を送信していません。</translation>
    </message>
    <message>
        <source>Drop that export&apos;s package, or the avatar&apos;s prefab, on this window. If Facewire 0.2 or earlier exported it, restore a backup from that PC, or export and upload again.</source>
        <translation>そのときのパッケージか、アバターのプレハブをこのウィンドウにドロップしてください。Facewire 0.2 以前で書き出した場合は、その PC のバックアップを復元するか、書き出してアップロードし直してください。</translation>
    </message>
    <message>
        <source>The avatar does not take what it is sent: {route}.</source>
        <translation>このアバターは、今の送信方式（{route}）に対応していません。</translation>
    </message>
    <message>
        <source>Under Settings &gt; VRChat, set &quot;Send as&quot; to Automatic. If you have just uploaded the avatar, choose Options &gt; OSC &gt; Reset Config in VRChat.</source>
        <translation>「設定」&gt;「VRChat」で「送信方式」を「自動」にしてください。アップロードした直後なら、VRChat で Options &gt; OSC &gt; Reset Config を選んでください。</translation>
    </message>
    <message>
        <source>VRChat has not yet said what the avatar takes.</source>
        <translation>アバターが何に対応しているか、VRChat からまだ届いていません。</translation>
    </message>
    <message>
        <source>Change into the avatar again in VRChat.</source>
        <translation>VRChat でアバターを着直してください。</translation>
    </message>
    <message>
        <source>The avatar has no face tracking yet, so only its gaze and blink move.</source>
        <translation>このアバターはまだフェイストラッキングに対応していないため、視線とまばたきだけが動きます。</translation>
    </message>
    <message>
        <source>Export it on the Avatars page, and upload it. If you have, choose Options &gt; OSC &gt; Reset Config in VRChat.</source>
        <translation>「アバター」ページで書き出して、アップロードしてください。済んでいる場合は、VRChat で Options &gt; OSC &gt; Reset Config を選んでください。</translation>
    </message>
    <message>
        <source>Your face is sent as: {route}.</source>
        <translation>表情の送信方式: {route}</translation>
    </message>
    <message>
        <source>The file in which you edited the avatar&apos;s moves cannot be used.</source>
        <translation>アバターの動きを編集したファイルが使えません。</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>Plain shading is shown in its place. VRChat is not affected.</source>
        <translation>代わりに単色の陰影で表示します。VRChat での見た目には影響しません。</translation>
    </message>
    <message>
        <source>{0} cannot be a folder&apos;s name in Unity.</source>
        <translation>{0} は Unity のフォルダー名に使えません。</translation>
    </message>
    <message>
        <source>Choose a short name of letters, digits and spaces.</source>
        <translation>文字、数字、空白だけの短い名前にしてください。</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>正しいファイルかどうか確認してください。</translation>
    </message>
    <message>
        <source>{0} is larger than the limit of {1} kB.</source>
        <translation>{0} は上限の {1} kB を超えています。</translation>
    </message>
    <message>
        <source>a list of vertices cannot be unpacked</source>
        <translation>頂点のリストを展開できません</translation>
    </message>
    <message>
        <source>an object has no valid id or name</source>
        <translation>ID または名前が正しくないオブジェクトがあります</translation>
    </message>
    <message>
        <source>bytes in a name</source>
        <translation>バイト（名前の長さ）</translation>
    </message>
    <message>
        <source>it refers to a node or mesh that it does not have</source>
        <translation>存在しないノードまたはメッシュを参照しています</translation>
    </message>
    <message>
        <source>{0} is damaged near line {1}.</source>
        <translation>{0} は {1} 行目付近が壊れています。</translation>
    </message>
    <message>
        <source>Open it in Unity and save it again, or restore a copy.</source>
        <translation>Unity で開いて保存し直すか、バックアップから戻してください。</translation>
    </message>
    <message>
        <source>{0} is larger than the limit of {1} MB.</source>
        <translation>{0} は上限の {1} MB を超えています。</translation>
    </message>
    <message>
        <source>Make a prefab of the avatar alone, or choose its model file.</source>
        <translation>アバターだけのプレハブを作るか、モデルファイルを選んでください。</translation>
    </message>
    <message>
        <source>Check that it is streaming, face the camera, and try again.</source>
        <translation>送信中であることを確認し、カメラに顔を向けてもう一度試してください。</translation>
    </message>
    <message>
        <source>There is no motion {0}.</source>
        <translation>モーション {0} はありません。</translation>
    </message>
    <message>
        <source>The window&apos;s Show page and &quot;facewire-cli play&quot; list them.</source>
        <translation>一覧は「配信」ページか「facewire-cli play」で確認できます。</translation>
    </message>
    <message>
        <source>{0} cannot be {1}.</source>
        <translation>{0} を {1} にはできません。</translation>
    </message>
    <message>
        <source>The texture {0} is larger than the limit of {1} MB.</source>
        <translation>テクスチャ {0} は上限の {1} MB を超えています。</translation>
    </message>
    <message>
        <source>There is no mesh with face shapes to export for.</source>
        <translation>顔のシェイプを持つメッシュがないため、書き出せません。</translation>
    </message>
    <message>
        <source>Name the face&apos;s mesh, which is often Body, or choose the model file.</source>
        <translation>顔のメッシュ名（多くは Body）を入力するか、モデルファイルを選んでください。</translation>
    </message>
    <message>
        <source>There are {0} face meshes, and the limit is {1}.</source>
        <translation>顔のメッシュが {0} 個あり、上限の {1} 個を超えています。</translation>
    </message>
    <message>
        <source>Name only the meshes that need to move.</source>
        <translation>動かす必要のあるメッシュだけを指定してください。</translation>
    </message>
    <message>
        <source>The package and its description cannot be the same file.</source>
        <translation>パッケージと説明を同じファイルにはできません。</translation>
    </message>
    <message>
        <source>Give the description another name.</source>
        <translation>説明には別の名前を付けてください。</translation>
    </message>
    <message>
        <source>There is no naming style {0}.</source>
        <translation>{0} という命名形式はありません。</translation>
    </message>
    <message>
        <source>Choose one of {0}.</source>
        <translation>{0} の中から選んでください。</translation>
    </message>
    <message>
        <source>{0} is not the path of a mesh.</source>
        <translation>{0} はメッシュのパスではありません。</translation>
    </message>
    <message>
        <source>Give its path below the avatar, such as Body or Armature/Face.</source>
        <translation>Body や Armature/Face のように、アバターからのパスを入力してください。</translation>
    </message>
    <message>
        <source>Facewire needs {0} synced bits, and the avatar already uses {1} of its {2}, so the upload will not fit. Free {3} in its Expression Parameters, or let VRCFury compress those of its menus. Head rotation, if it is on, takes up to 24.</source>
        <translation>Facewire には同期ビットが {0} 必要ですが、アバターは {2} のうち {1} をすでに使っているため、アップロードできません。Expression Parameters で {3} ビット空けるか、VRCFury にメニューのパラメーターを圧縮させてください。頭の回転をオンにしている場合は、最大 24 ビットを使います。</translation>
    </message>
    <message>
        <source>The avatar already uses {0} of its {1} synced bits.</source>
        <translation>このアバターは同期ビット {1} のうち {0} をすでに使っています。</translation>
    </message>
    <message>
        <source>A hand gesture with an expression takes the face while you hold it. Tracking Always Wins, in the avatar&apos;s menu, turns that off.</source>
        <translation>表情のあるハンドサインを出している間は、その表情が優先されます。アバターのメニューの Tracking Always Wins で無効にできます。</translation>
    </message>
    <message>
        <source>The avatar&apos;s own blink animation rests while your face is tracked.</source>
        <translation>トラッキング中は、アバター自身のまばたきアニメーションを止めます。</translation>
    </message>
    <message>
        <source>The weights that its blendshapes rest at are kept.</source>
        <translation>ブレンドシェイプに設定済みの値はそのまま保たれます。</translation>
    </message>
    <message>
        <source>No blink was found, and the descriptor&apos;s Eyelids do not close both eyes. Choose a shape for the blink, or set the Eyelids in Unity.</source>
        <translation>まばたきが見つからず、Avatar Descriptor の Eyelids でも両目は閉じません。まばたきのシェイプを選ぶか、Unity で Eyelids を設定してください。</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>ファイルが途中で切れています</translation>
    </message>
    <message>
        <source>a list of vertices is not as long as it says</source>
        <translation>頂点のリストの長さが記載と合いません</translation>
    </message>
    <message>
        <source>levels of braces</source>
        <translation>階層（波かっこの深さ）</translation>
    </message>
    <message>
        <source>a brace closes that was never opened</source>
        <translation>対応のない閉じかっこがあります</translation>
    </message>
    <message>
        <source>it ends before its list of connections</source>
        <translation>接続リストの前でファイルが終わっています</translation>
    </message>
    <message>
        <source>a record has an impossible size</source>
        <translation>大きさが正しくないレコードがあります</translation>
    </message>
    <message>
        <source>a list of vertices has an impossible size</source>
        <translation>頂点のリストの大きさが正しくありません</translation>
    </message>
    <message>
        <source>a value runs past its record</source>
        <translation>値がレコードからはみ出しています</translation>
    </message>
    <message>
        <source>its format version makes no sense</source>
        <translation>形式のバージョンが正しくありません</translation>
    </message>
    <message>
        <source>The model {0} is in FBX format {1}.{2}, and only 7.x can be read.</source>
        <translation>モデル {0} は FBX 形式 {1}.{2} です。読み込めるのは 7.x だけです。</translation>
    </message>
    <message>
        <source>Export it again as FBX 2011 or later.</source>
        <translation>FBX 2011 以降の形式で書き出し直してください。</translation>
    </message>
    <message>
        <source>objects and connections</source>
        <translation>個（オブジェクトと接続の数）</translation>
    </message>
    <message>
        <source>has more than the limit of {0} {1}</source>
        <translation>上限の {0} {1}を超えています</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>個（頂点の数）</translation>
    </message>
    <message>
        <source>numbers in its meshes and shapes</source>
        <translation>個（メッシュとシェイプの数値の数）</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>個（三角形の数）</translation>
    </message>
    <message>
        <source>its geometry has an impossible number</source>
        <translation>形状にありえない数値があります</translation>
    </message>
    <message>
        <source>a blendshape&apos;s vertices and offsets differ in number</source>
        <translation>ブレンドシェイプの頂点と移動量の数が合いません</translation>
    </message>
    <message>
        <source>a blendshape moves a vertex that its mesh does not have</source>
        <translation>ブレンドシェイプがメッシュにない頂点を動かしています</translation>
    </message>
    <message>
        <source>{0} holds JSON, but no glTF model.</source>
        <translation>{0} は JSON ですが、glTF モデルではありません。</translation>
    </message>
    <message>
        <source>Choose the avatar&apos;s .prefab, .fbx, .vrm or .glb file.</source>
        <translation>アバターの .prefab、.fbx、.vrm、.glb のいずれかを選んでください。</translation>
    </message>
    <message>
        <source>a node has two parents</source>
        <translation>親が二つあるノードがあります</translation>
    </message>
    <message>
        <source>MB of JSON</source>
        <translation>MB（JSON の大きさ）</translation>
    </message>
    <message>
        <source>The model {0} is not in glTF format 2.</source>
        <translation>モデル {0} は glTF 形式 2 ではありません。</translation>
    </message>
    <message>
        <source>Export it again as glTF 2.0, VRM or FBX.</source>
        <translation>glTF 2.0、VRM、FBX のいずれかで書き出し直してください。</translation>
    </message>
    <message>
        <source>its description is missing</source>
        <translation>内容の記述がありません</translation>
    </message>
    <message>
        <source>its description is not valid JSON</source>
        <translation>内容の記述が正しい JSON ではありません</translation>
    </message>
    <message>
        <source>keeps its geometry in {0}, which is not in its folder</source>
        <translation>形状を保存した {0} が同じフォルダーにありません</translation>
    </message>
    <message>
        <source>holds no geometry</source>
        <translation>形状のデータがありません</translation>
    </message>
    <message>
        <source>it refers to geometry that it does not have</source>
        <translation>存在しない形状データを参照しています</translation>
    </message>
    <message>
        <source>has compressed meshes</source>
        <translation>メッシュが圧縮されています</translation>
    </message>
    <message>
        <source>The model {0} is damaged: {1}.</source>
        <translation>モデル {0} は壊れています：{1}。</translation>
    </message>
    <message>
        <source>Download or export it again.</source>
        <translation>ダウンロードし直すか、書き出し直してください。</translation>
    </message>
    <message>
        <source>The model {0} has more than the limit of {1} {2}.</source>
        <translation>モデル {0} は上限の {1} {2}を超えています。</translation>
    </message>
    <message>
        <source>Export the avatar alone and without animations, or name its face mesh yourself.</source>
        <translation>アニメーションを含めずアバターだけを書き出すか、顔のメッシュ名を手で入力してください。</translation>
    </message>
    <message>
        <source>{0} is not an ordinary file.</source>
        <translation>{0} は通常のファイルではありません。</translation>
    </message>
    <message>
        <source>Save the model to a disk, and choose that file.</source>
        <translation>モデルをディスクに保存し、そのファイルを選んでください。</translation>
    </message>
    <message>
        <source>{0} is empty.</source>
        <translation>{0} は空のファイルです。</translation>
    </message>
    <message>
        <source>{0} is not an FBX, VRM or GLB model.</source>
        <translation>{0} は FBX、VRM、GLB のモデルではありません。</translation>
    </message>
    <message>
        <source>The model {0} {1}, so it cannot be drawn.</source>
        <translation>モデル {0} は表示できません：{1}。</translation>
    </message>
    <message>
        <source>levels in its hierarchy</source>
        <translation>階層（ヒエラルキーの深さ）</translation>
    </message>
    <message>
        <source>MB of mesh and shape names</source>
        <translation>MB（メッシュとシェイプの名前の合計）</translation>
    </message>
    <message>
        <source>a triangle has a vertex that its mesh does not have</source>
        <translation>三角形がメッシュにない頂点を使っています</translation>
    </message>
    <message>
        <source>The avatar&apos;s Expression Parameters are not in the project, so its free bits are not known.</source>
        <translation>アバターの Expression Parameters がプロジェクトにないため、空いているビット数は分かりません。</translation>
    </message>
    <message>
        <source>The prefab has no VRC Avatar Descriptor, so its gestures and free bits are not known.</source>
        <translation>プレハブに VRC Avatar Descriptor がないため、ハンドサインと空いているビット数は分かりません。</translation>
    </message>
    <message>
        <source>The avatar&apos;s FX controller is not in the project, so its gestures may show on top of your face.</source>
        <translation>アバターの FX コントローラーがプロジェクトにないため、ハンドサインの表情がトラッキングに重なることがあります。</translation>
    </message>
    <message>
        <source>The texture of the material {0} is not in the project, so plain shading is shown.</source>
        <translation>マテリアル {0} のテクスチャがプロジェクトにないため、単色の陰影で表示します。</translation>
    </message>
    <message>
        <source>The texture {0} was not found, so plain shading is shown.</source>
        <translation>テクスチャ {0} が見つからないため、単色の陰影で表示します。</translation>
    </message>
    <message>
        <source>The material for {0} is not in the project, so plain shading is shown.</source>
        <translation>{0} のマテリアルがプロジェクトにないため、単色の陰影で表示します。</translation>
    </message>
    <message>
        <source>The prefab {0} has more than the limit of {1} meshes.</source>
        <translation>プレハブ {0} のメッシュが上限の {1} 個を超えています。</translation>
    </message>
    <message>
        <source>The prefab {0} contains itself.</source>
        <translation>プレハブ {0} が自分自身を含んでいます。</translation>
    </message>
    <message>
        <source>Restore a copy of it, or choose the avatar&apos;s model file.</source>
        <translation>バックアップから戻すか、アバターのモデルファイルを選んでください。</translation>
    </message>
    <message>
        <source>The prefab {0} holds more objects than Facewire reads, or prefabs that are nested over {1} deep.</source>
        <translation>プレハブ {0} は、オブジェクトが多すぎるか、入れ子が {1} 階層を超えています。</translation>
    </message>
    <message>
        <source>{0} uses a prefab or model that is not in the project (GUID {1}).</source>
        <translation>{0} が使っているプレハブまたはモデルがプロジェクトにありません（GUID {1}）。</translation>
    </message>
    <message>
        <source>The prefab uses more than the limit of {0} model files.</source>
        <translation>プレハブが使うモデルファイルが上限の {0} 個を超えています。</translation>
    </message>
    <message>
        <source>The avatar&apos;s Unity files are larger than the limit of {0} MB in all.</source>
        <translation>アバターの Unity ファイルの合計が上限の {0} MB を超えています。</translation>
    </message>
    <message>
        <source>Some parameters that VRCFury adds are not in the project, so the avatar may use more bits.</source>
        <translation>VRCFury が追加するパラメーターの一部がプロジェクトにないため、実際にはもっと多くのビットを使っている可能性があります。</translation>
    </message>
    <message>
        <source>{0} is not one of Unity&apos;s text files.</source>
        <translation>{0} は Unity のテキスト形式のファイルではありません。</translation>
    </message>
    <message>
        <source>In Unity, set Project Settings &gt; Editor &gt; Asset Serialization to Force Text, or choose the avatar&apos;s model file.</source>
        <translation>Unity で Project Settings &gt; Editor &gt; Asset Serialization を Force Text にするか、アバターのモデルファイルを選んでください。</translation>
    </message>
    <message>
        <source>The name {0} in the model {1} is not plain UTF-8 text.</source>
        <translation>モデル {1} の中の名前 {0} は正しい UTF-8 の文字列ではありません。</translation>
    </message>
    <message>
        <source>Rename it in your modelling program, and export the model again.</source>
        <translation>モデリングソフトで名前を変え、モデルを書き出し直してください。</translation>
    </message>
    <message>
        <source>The model {0} has no face-tracking shapes, no vowels and no blink among its {1} blendshapes.</source>
        <translation>モデル {0} の {1} 個のブレンドシェイプには、フェイストラッキング用のシェイプも、母音も、まばたきもありません。</translation>
    </message>
    <message>
        <source>It {0}.</source>
        <translation>このモデルは、{0}。</translation>
    </message>
    <message>
        <source>Choose the model file that has the avatar&apos;s face. Without one, gaze and blink still work, with no upload: run Facewire and wear the avatar as it is.</source>
        <translation>アバターの顔が入っているモデルファイルを選んでください。それがなくても、視線とまばたきはアップロードなしで動きます。Facewire を起動したまま、そのアバターを着てください。</translation>
    </message>
    <message>
        <source>The model has no face mesh {0}.</source>
        <translation>モデルに顔のメッシュ {0} はありません。</translation>
    </message>
    <message>
        <source>Choose among {0}.</source>
        <translation>{0} の中から選んでください。</translation>
    </message>
    <message>
        <source>has no vowel or blink that shows where its face is</source>
        <translation>顔の位置が分かる母音やまばたきがありません</translation>
    </message>
    <message>
        <source>The avatar&apos;s FX controller is too large to follow, so its gestures may show on top of your face.</source>
        <translation>アバターの FX コントローラーが大きすぎて解析できないため、ハンドサインの表情がトラッキングに重なることがあります。</translation>
    </message>
    <message>
        <source>has more than the limit of {0} blendshapes</source>
        <translation>ブレンドシェイプが上限の {0} 個を超えています</translation>
    </message>
    <message>
        <source>has no blendshapes that move a face</source>
        <translation>顔を動かすブレンドシェイプがありません</translation>
    </message>
    <message>
        <source>The name {0} is not valid UTF-8.</source>
        <translation>名前 {0} は正しい UTF-8 ではありません。</translation>
    </message>
    <message>
        <source>Type it again, or export the model with Unicode names.</source>
        <translation>入力し直すか、Unicode の名前でモデルを書き出し直してください。</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>ファイルが見つかりません</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>アクセスが許可されていません</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>ディスクに空きがありません</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>読み取り専用のドライブです</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>フォルダーではありません</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>同じ名前のものがすでにあります</translation>
    </message>
    <message>
        <source>Cannot read {0}: {1}.</source>
        <translation>{0} を読み込めません：{1}。</translation>
    </message>
    <message>
        <source>Check the file&apos;s name, and that you may open it.</source>
        <translation>ファイルが移動されていないか、名前が正しいか、開く権限があるかを確認してください。</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>これはフォルダーです</translation>
    </message>
    <message>
        <source>Cannot create the folder {0}: {1}.</source>
        <translation>フォルダー {0} を作成できません：{1}。</translation>
    </message>
    <message>
        <source>Choose a place that you may write to.</source>
        <translation>書き込みできる場所を選んでください。</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>読み取り専用です</translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}.</source>
        <translation>{0} に書き込めません：{1}。</translation>
    </message>
    <message>
        <source>Check that its folder exists, that you may write there, and that the disk has room.</source>
        <translation>フォルダーが存在すること、書き込みできること、ディスクに空きがあることを確認してください。</translation>
    </message>
    <message>
        <source>{0} is nested deeper than the limit of {1} levels.</source>
        <translation>{0} は入れ子が上限の {1} 階層を超えています。</translation>
    </message>
    <message>
        <source>{0} is not valid JSON ({1}).</source>
        <translation>{0} は正しい JSON ではありません（{1}）。</translation>
    </message>
    <message>
        <source>Correct that line or the one before it, and save it as UTF-8.</source>
        <translation>その行か直前の行を修正し、UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>{0} does not hold a JSON object.</source>
        <translation>{0} の内容は JSON オブジェクトではありません。</translation>
    </message>
    <message>
        <source>{0} has no valid &quot;version&quot;.</source>
        <translation>{0} に正しい &quot;version&quot; がありません。</translation>
    </message>
    <message>
        <source>Set it to the number {0}.</source>
        <translation>数値の {0} にしてください。</translation>
    </message>
    <message>
        <source>{0} was written by a newer Facewire (format {1}).</source>
        <translation>{0} は新しい Facewire で保存されています（形式 {1}）。</translation>
    </message>
    <message>
        <source>Update Facewire to open it.</source>
        <translation>開くには Facewire を更新してください。</translation>
    </message>
    <message>
        <source>{0} has a line longer than the limit of {1} kB.</source>
        <translation>{0} には上限の {1} kB を超える行があります。</translation>
    </message>
    <message>
        <source>Reading {0} failed part of the way through.</source>
        <translation>{0} の読み込みが途中で失敗しました。</translation>
    </message>
    <message>
        <source>Check that its drive is still connected.</source>
        <translation>ドライブが接続されているか確認してください。</translation>
    </message>
    <message>
        <source>{0}, line {1}: {2}</source>
        <translation>{0} の {1} 行目: {2}</translation>
    </message>
    <message>
        <source>The setting avatar.choices does not hold lists of up to {0} blendshapes.</source>
        <translation>設定 avatar.choices の内容が、{0} 個以内のブレンドシェイプのリストになっていません。</translation>
    </message>
    <message>
        <source>Write up to {0} points as in:out, each number from 0 to 1 and the first ones rising, such as 0:0 0.25:0.6 1:1.</source>
        <translation>0:0 0.25:0.6 1:1 のように、入力:出力 の点を {0} 個まで書いてください。数は 0 から 1 で、入力は小さい順にします。</translation>
    </message>
    <message>
        <source>{0} is not a point of a curve.</source>
        <translation>{0} はカーブの点ではありません。</translation>
    </message>
    <message>
        <source>The point {0} is out of order.</source>
        <translation>点 {0} の順序が正しくありません。</translation>
    </message>
    <message>
        <source>The curve has {0} points.</source>
        <translation>カーブに点が {0} 個あります。</translation>
    </message>
    <message>
        <source>Your face moved while its resting pose was captured.</source>
        <translation>真顔の記録中に顔が動きました。</translation>
    </message>
    <message>
        <source>Relax, look at your screen, keep still, and try again.</source>
        <translation>力を抜いて画面を見たまま、動かずにもう一度試してください。</translation>
    </message>
    <message>
        <source>Your face hardly moved while its range was captured.</source>
        <translation>可動域の記録中に、顔がほとんど動きませんでした。</translation>
    </message>
    <message>
        <source>Try again: open wide, smile, frown, pucker, and shut your eyes.</source>
        <translation>口を大きく開ける、笑う、顔をしかめる、口をすぼめる、目を閉じる動きをして、もう一度試してください。</translation>
    </message>
    <message>
        <source>Do both of the avatar&apos;s eyes close fully?</source>
        <translation>アバターの両目は完全に閉じますか？</translation>
    </message>
    <message>
        <source>Does it look to your left?</source>
        <translation>あなたから見て左を見ますか？</translation>
    </message>
    <message>
        <source>Does it wink with the eye on your left?</source>
        <translation>あなたから見て左側の目でウインクしますか？</translation>
    </message>
    <message>
        <source>Does its mouth open?</source>
        <translation>口は開きますか？</translation>
    </message>
    <message>
        <source>Does it smile?</source>
        <translation>笑顔になりますか？</translation>
    </message>
    <message>
        <source>Do its brows rise?</source>
        <translation>眉は上がりますか？</translation>
    </message>
    <message>
        <source>Now each shape moves in turn, which takes up to a minute. Does the avatar move cleanly, with no flashes?</source>
        <translation>これから各シェイプが順に動きます（最長 1 分）。ちらつかずに、きれいに動きますか？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>Nothing moves</source>
        <translation>何も動かない</translation>
    </message>
    <message>
        <source>The other side</source>
        <translation>左右が逆</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>別の動きをする</translation>
    </message>
    <message>
        <source>Not every question was answered.</source>
        <translation>答えていない質問があります。</translation>
    </message>
    <message>
        <source>The avatar showed every move.</source>
        <translation>アバターはすべての動きを表示しました。</translation>
    </message>
    <message>
        <source>The avatar&apos;s face did not move.</source>
        <translation>アバターの顔が動きませんでした。</translation>
    </message>
    <message>
        <source>The values arrive, so look at the avatar. Turn on face tracking in its menu. If it has Facewire&apos;s decoder, export from its prefab and upload again.</source>
        <translation>値は届いているので、アバター側を確認してください。メニューでフェイストラッキングをオンにします。Facewire のデコーダーを使っている場合は、プレハブから書き出して再アップロードしてください。</translation>
    </message>
    <message>
        <source>Turn on Options &gt; OSC in VRChat, and choose Reset Config there.</source>
        <translation>VRChat で Options &gt; OSC をオンにして、Reset Config を選んでください。</translation>
    </message>
    <message>
        <source>{0} of {1} moves looked wrong.</source>
        <translation>{1} 個のうち {0} 個の動きが正しくありませんでした。</translation>
    </message>
    <message>
        <source>In a VRChat mirror, the sides should be as in a real one. If they are not, please send us the report.</source>
        <translation>VRChat の鏡でも、左右は本物の鏡と同じになるはずです。違う場合はレポートをお送りください。</translation>
    </message>
    <message>
        <source>Compare the avatar with the faces in Facewire&apos;s window, and please send us the report.</source>
        <translation>アバターを Facewire のウィンドウの顔と見比べて、レポートをお送りください。</translation>
    </message>
    <message>
        <source>This avatar has no face parameters to read back.</source>
        <translation>このアバターには、読み取れる顔のパラメーターがありません。</translation>
    </message>
    <message>
        <source>VRChat took all {0} known values.</source>
        <translation>VRChat は {0} 個のテスト値をすべて受け取りました。</translation>
    </message>
    <message>
        <source>VRChat lists the parameters without their values.</source>
        <translation>VRChat はパラメーターの一覧を返しますが、値を返しません。</translation>
    </message>
    <message>
        <source>Go by what you see in the mirror.</source>
        <translation>鏡で見える動きで判断してください。</translation>
    </message>
    <message>
        <source>VRChat took none of the {0} known values.</source>
        <translation>VRChat は {0} 個のテスト値を 1 つも受け取りませんでした。</translation>
    </message>
    <message>
        <source>Close other OSC programs. Then turn OSC off and on in VRChat, and choose Options &gt; OSC &gt; Reset Config.</source>
        <translation>ほかの OSC ソフトを終了してください。次に VRChat で OSC をオフにしてからオンに戻し、Options &gt; OSC &gt; Reset Config を選んでください。</translation>
    </message>
    <message>
        <source>VRChat&apos;s list for this avatar may be old. Choose Options &gt; OSC &gt; Reset Config in VRChat.</source>
        <translation>VRChat が持っているこのアバターの一覧が古いかもしれません。VRChat で Options &gt; OSC &gt; Reset Config を選んでください。</translation>
    </message>
    <message>
        <source>Close any other face-tracking program. If none runs, export and upload the avatar again.</source>
        <translation>ほかのフェイストラッキングソフトを終了してください。起動していない場合は、アバターを書き出して再アップロードしてください。</translation>
    </message>
    <message>
        <source>There is no action {0}.</source>
        <translation>アクション {0} はありません。</translation>
    </message>
    <message>
        <source>The action {0} is not written correctly.</source>
        <translation>アクション {0} の書き方が正しくありません。</translation>
    </message>
    <message>
        <source>Write it as {0}.</source>
        <translation>{0} の形で書いてください。</translation>
    </message>
    <message>
        <source>The hotkey {0} cannot be added.</source>
        <translation>ホットキー {0} を追加できません。</translation>
    </message>
    <message>
        <source>Write up to {0} of them, as in F9=recentre | Ctrl+Alt+P=toggle-pause.</source>
        <translation>F9=recentre | Ctrl+Alt+P=toggle-pause のように、{0} 個まで書けます。</translation>
    </message>
    <message>
        <source>{0} is already the hotkey for {1}.</source>
        <translation>{0} はすでに {1} のホットキーです。</translation>
    </message>
    <message>
        <source>Choose other keys, or remove that one first.</source>
        <translation>別のキーを選ぶか、先にそのホットキーを削除してください。</translation>
    </message>
    <message>
        <source>{0} cannot be a hotkey.</source>
        <translation>{0} はホットキーにできません。</translation>
    </message>
    <message>
        <source>Use a letter, a digit, an arrow, a function key or the number pad, such as Ctrl+Alt+P or F9.</source>
        <translation>Ctrl+Alt+P や F9 のように、英字・数字・矢印・ファンクションキー・テンキーを使ってください。</translation>
    </message>
    <message>
        <source>As a hotkey, {0} could no longer be typed in any program.</source>
        <translation>{0} をホットキーにすると、どのプログラムでも入力できなくなります。</translation>
    </message>
    <message>
        <source>Hold Ctrl or Alt with it.</source>
        <translation>Ctrl か Alt と一緒に押してください。</translation>
    </message>
    <message>
        <source>{0} does not name a parameter and a value.</source>
        <translation>{0} はパラメーターと値の形になっていません。</translation>
    </message>
    <message>
        <source>Write its name alone for a toggle, or with a number from -1 to 255, as in Outfit=3.</source>
        <translation>トグルなら名前だけを、数値なら Outfit=3 のように -1 から 255 の数を書いてください。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Facewire does not know which avatar you are wearing.</source>
        <translation>どのアバターを着ているか分かりません。</translation>
    </message>
    <message>
        <source>Learnt: {0}.</source>
        <translation>記録した動き: {0}。</translation>
    </message>
    <message>
        <source>Skipped, as they moved too little: {0}.</source>
        <translation>動きが小さく、記録しなかったもの: {0}。</translation>
    </message>
    <message>
        <source>The model {0} has no triangles, so it cannot be drawn.</source>
        <translation>モデル {0} には三角形がないため、表示できません。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>一時停止しました。</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>再開しました。</translation>
    </message>
    <message>
        <source>The idle face stands in for yours.</source>
        <translation>待機中の顔を表示しています。</translation>
    </message>
    <message>
        <source>Your own face is back.</source>
        <translation>あなたの顔に戻りました。</translation>
    </message>
    <message>
        <source>The scene is {0}.</source>
        <translation>シーンは {0} です。</translation>
    </message>
    <message>
        <source>No expression is held.</source>
        <translation>ホールド中の表情はありません。</translation>
    </message>
    <message>
        <source>Released {0}.</source>
        <translation>{0} を解除しました。</translation>
    </message>
    <message>
        <source>No variant of {0} is for this moment.</source>
        <translation>今の状況に合う {0} のバリエーションがありません。</translation>
    </message>
    <message>
        <source>Add one whose name has no options.</source>
        <translation>名前にオプションのないものを追加してください。</translation>
    </message>
    <message>
        <source>Playing {0}.</source>
        <translation>{0} を再生しています。</translation>
    </message>
    <message>
        <source>Holding {0}.</source>
        <translation>{0} をホールドしています。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>元に戻す変更はありません。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>やり直す変更はありません。</translation>
    </message>
    <message>
        <source>Facewire remembers the changes since it was started.</source>
        <translation>覚えているのは、Facewire を起動してからの変更です。</translation>
    </message>
    <message>
        <source>The last change is taken back.</source>
        <translation>直前の変更を元に戻しました。</translation>
    </message>
    <message>
        <source>The change is made again.</source>
        <translation>変更をやり直しました。</translation>
    </message>
    <message>
        <source>The demo is playing, and this needs your own face.</source>
        <translation>デモを再生中です。これにはあなた自身の顔が必要です。</translation>
    </message>
    <message>
        <source>Head and gaze are recentred.</source>
        <translation>頭と視線の正面をリセットしました。</translation>
    </message>
    <message>
        <source>Your resting face is saved.</source>
        <translation>真顔を保存しました。</translation>
    </message>
    <message>
        <source>VRChat stopped answering during the check.</source>
        <translation>チェックの途中で VRChat が応答しなくなりました。</translation>
    </message>
    <message>
        <source>VRChat could not be asked, so no values were read back.</source>
        <translation>VRChat に問い合わせできなかったため、値は確認していません。</translation>
    </message>
    <message>
        <source>Start VRChat on this PC, turn on Options &gt; OSC there, and check again.</source>
        <translation>この PC で VRChat を起動し、Options &gt; OSC をオンにして、もう一度チェックしてください。</translation>
    </message>
    <message>
        <source>The avatar changed during the check.</source>
        <translation>チェックの途中でアバターが変わりました。</translation>
    </message>
    <message>
        <source>Keep one avatar on, and check again.</source>
        <translation>同じアバターのまま、もう一度チェックしてください。</translation>
    </message>
    <message>
        <source>Record about a minute in which you talk, smile, frown and look around.</source>
        <translation>話す、笑う、顔をしかめる、あたりを見回すといった動きを 1 分ほど記録してください。</translation>
    </message>
    <message>
        <source>The face hardly moves in this recording.</source>
        <translation>この記録では顔がほとんど動いていません。</translation>
    </message>
    <message>
        <source>The recording is too short: it has {0} tracked frames, and fitting needs at least {1}.</source>
        <translation>記録が短すぎます。トラッキングできたフレームは {0} 個ですが、最適化には {1} 個以上必要です。</translation>
    </message>
    <message>
        <source>The classic form holds {0} moves, and this recipe has more.</source>
        <translation>Classic 形式に入る動きは {0} 個までですが、このレシピにはそれより多くあります。</translation>
    </message>
    <message>
        <source>Export with the layout fine.</source>
        <translation>レイアウト fine で書き出してください。</translation>
    </message>
    <message>
        <source>The recipe&apos;s extra shapes do not fit into {0} Ints.</source>
        <translation>レシピの追加シェイプが {0} 個の Int に収まりません。</translation>
    </message>
    <message>
        <source>Choose fewer of them.</source>
        <translation>数を減らしてください。</translation>
    </message>
    <message>
        <source>Use a file made by &quot;facewire-cli fit&quot; or &quot;facewire-cli layout&quot;, or restore a copy.</source>
        <translation>&quot;facewire-cli fit&quot; か &quot;facewire-cli layout&quot; で作ったファイルを使うか、コピーから復元してください。</translation>
    </message>
    <message>
        <source>{0} has no list of &quot;{1}&quot;.</source>
        <translation>{0} に &quot;{1}&quot; のリストがありません。</translation>
    </message>
    <message>
        <source>{0} has a value for &quot;{1}&quot; that is not text.</source>
        <translation>{0} の &quot;{1}&quot; の値がテキストではありません。</translation>
    </message>
    <message>
        <source>{0} names {1}, which is not a move of its recipe.</source>
        <translation>{0} にある {1} は、そのレシピの動きではありません。</translation>
    </message>
    <message>
        <source>{0} names {1}, which is not an ARKit shape.</source>
        <translation>{0} にある {1} は、ARKit のシェイプではありません。</translation>
    </message>
    <message>
        <source>{0} names {1} twice.</source>
        <translation>{0} に {1} が 2 回あります。</translation>
    </message>
    <message>
        <source>{0} has {1} poses instead of {2}.</source>
        <translation>{0} のポーズが {2} 個ではなく {1} 個です。</translation>
    </message>
    <message>
        <source>{0} has a pose, number {1}, that is not {2} weights from 0 to 1.</source>
        <translation>{0} のポーズ {1} 番が、0 から 1 までの {2} 個の値になっていません。</translation>
    </message>
    <message>
        <source>{0} has a first pose that is not all zeros.</source>
        <translation>{0} の最初のポーズに 0 以外の値があります。</translation>
    </message>
    <message>
        <source>{0} was changed: its poses or names no longer match its id {1}.</source>
        <translation>{0} は変更されています。ポーズや名前が ID {1} と一致しません。</translation>
    </message>
    <message>
        <source>Restore a copy, or remove the &quot;id&quot; to make it a new layout and export the avatar again.</source>
        <translation>コピーから復元するか、&quot;id&quot; を削除して新しいレイアウトにしてからアバターを書き出し直してください。</translation>
    </message>
    <message>
        <source>{0} has {1} parameters instead of {2}.</source>
        <translation>{0} のパラメーターが {2} 個ではなく {1} 個です。</translation>
    </message>
    <message>
        <source>{0}, parameter {1},</source>
        <translation>{0} のパラメーター {1}</translation>
    </message>
    <message>
        <source>{0} has the time {1} after {2}.</source>
        <translation>{0} で、時刻 {2} の後に {1} があります。</translation>
    </message>
    <message>
        <source>Put the keys in order of time.</source>
        <translation>キーを時刻の順に並べてください。</translation>
    </message>
    <message>
        <source>{0} has {1} as {2}.</source>
        <translation>{0} で、{2} の値が {1} になっています。</translation>
    </message>
    <message>
        <source>Write a number from {0} to {1} there.</source>
        <translation>そこには {0} から {1} までの数を書いてください。</translation>
    </message>
    <message>
        <source>{0} moves {1}, which is no shape or angle.</source>
        <translation>{0} が動かす {1} は、シェイプでも角度でもありません。</translation>
    </message>
    <message>
        <source>Use ARKit&apos;s names, headPitch, headYaw, headRoll, gazePitch or gazeYaw.</source>
        <translation>ARKit の名前か、headPitch、headYaw、headRoll、gazePitch、gazeYaw を使ってください。</translation>
    </message>
    <message>
        <source>{0} lasts {1} s.</source>
        <translation>{0} の長さは {1} 秒です。</translation>
    </message>
    <message>
        <source>A motion lasts from {0} to {1} s.</source>
        <translation>モーションの長さは {0} 秒から {1} 秒までです。</translation>
    </message>
    <message>
        <source>Write {0}.</source>
        <translation>{0} のように書いてください。</translation>
    </message>
    <message>
        <source>{0} has &quot;extras&quot; of another form.</source>
        <translation>{0} の &quot;extras&quot; の形式が違います。</translation>
    </message>
    <message>
        <source>Name up to {0} blendshapes, as in {1}.</source>
        <translation>{1} のように、ブレンドシェイプを {0} 個まで指定してください。</translation>
    </message>
    <message>
        <source>{0} is not a motion&apos;s name.</source>
        <translation>{0} はモーションの名前として使えません。</translation>
    </message>
    <message>
        <source>Name it motif/name, such as fidget/smile.</source>
        <translation>fidget/smile のように「モチーフ/名前」の形にしてください。</translation>
    </message>
    <message>
        <source>{0} has the unknown option {1}.</source>
        <translation>{0} に不明なオプション {1} があります。</translation>
    </message>
    <message>
        <source>Use &amp;speaking, &amp;muted, &amp;afk, a profile in lower case, LEFTY, a personality in capitals, or RAND and a number.</source>
        <translation>&amp;speaking、&amp;muted、&amp;afk、小文字のプロファイル名、LEFTY、大文字の性格名、または RAND と数字を使ってください。</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>この記録</translation>
    </message>
    <message>
        <source>You already have a motion {0}.</source>
        <translation>モーション {0} はすでにあります。</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>（毎秒）</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Cannot move {0} to {1}: {2}.</source>
        <translation>{0} を {1} に移動できません: {2}。</translation>
    </message>
    <message>
        <source>Close the program that has it open, and check that the name is free.</source>
        <translation>開いているプログラムを閉じて、その名前が使われていないか確認してください。</translation>
    </message>
    <message>
        <source>{0} cannot be used as a name.</source>
        <translation>{0} は名前に使えません。</translation>
    </message>
    <message>
        <source>Choose a short name without {0} and with no dot at either end.</source>
        <translation>{0} を含まず、先頭と末尾にドットのない短い名前にしてください。</translation>
    </message>
    <message>
        <source>There is no setting {0}.</source>
        <translation>{0} という設定はありません。</translation>
    </message>
    <message>
        <source>Did you mean {0}? &quot;facewire-cli settings&quot; lists them all.</source>
        <translation>{0} のことですか？ 「facewire-cli settings」ですべて表示できます。</translation>
    </message>
    <message>
        <source>{0} gives no value.</source>
        <translation>{0} に値がありません。</translation>
    </message>
    <message>
        <source>Write KEY=VALUE, such as blink.idle_bpm=20.</source>
        <translation>blink.idle_bpm=20 のように KEY=VALUE の形で書いてください。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} から {1}</translation>
    </message>
    <message>
        <source>a whole number, {0} to {1}</source>
        <translation>{0} から {1} の整数</translation>
    </message>
    <message>
        <source>one of {0}</source>
        <translation>{0} のいずれか</translation>
    </message>
    <message>
        <source>text, up to {0} kB</source>
        <translation>{0} kB までのテキスト</translation>
    </message>
    <message>
        <source>It takes {0}.</source>
        <translation>指定できるのは {0} です。</translation>
    </message>
    <message>
        <source>Cannot rename {0}: {1}.</source>
        <translation>{0} の名前を変更できません: {1}。</translation>
    </message>
    <message>
        <source>Close the program that has it open.</source>
        <translation>それを開いているプログラムを閉じてください。</translation>
    </message>
    <message>
        <source>Until then it is left alone, and its last good settings are in use.</source>
        <translation>それまではこのファイルに触れず、最後に正常だった設定を使います。</translation>
    </message>
    <message>
        <source>Another Facewire is saving {0}.</source>
        <translation>別の Facewire が {0} を保存しています。</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>少し待ってからもう一度お試しください。</translation>
    </message>
    <message>
        <source>There is no layout {0}.</source>
        <translation>{0} というレイアウトはありません。</translation>
    </message>
    <message>
        <source>Choose fine, classic, or the path of a layout file.</source>
        <translation>fine、classic、またはレイアウトファイルのパスを指定してください。</translation>
    </message>
    <message>
        <source>The recipe {0} has other moves or shapes than the uploaded avatar.</source>
        <translation>レシピ {0} の動きやシェイプが、アップロード済みのアバターと異なります。</translation>
    </message>
    <message>
        <source>Export it with &quot;facewire-cli export --recipe&quot; and upload again, or undo that change. A strength of 0 switches a move off.</source>
        <translation>「facewire-cli export --recipe」で書き出してアップロードし直すか、その変更を元に戻してください。強さを 0 にすると動きをオフにできます。</translation>
    </message>
    <message>
        <source>{0} is not a Facewire profile: {1}.</source>
        <translation>{0} は Facewire のプロファイルではありません: {1}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; must be an object of at most {1} entries</source>
        <translation>「{0}」は {1} 項目までのオブジェクトである必要があります</translation>
    </message>
    <message>
        <source>Remove some long recordings from its motions.</source>
        <translation>モーションから長い録画をいくつか削除してください。</translation>
    </message>
    <message>
        <source>it does not name that format</source>
        <translation>形式の名前が違います</translation>
    </message>
    <message>
        <source>{0} is not a motion</source>
        <translation>{0} はモーションではありません</translation>
    </message>
    <message>
        <source>The setting avatar.matches is not a list of meshes with their names.</source>
        <translation>設定 avatar.matches が、メッシュとその名前の一覧になっていません。</translation>
    </message>
    <message>
        <source>Facewire failed unexpectedly: {0}.</source>
        <translation>Facewire で予期しないエラーが起きました: {0}。</translation>
    </message>
    <message>
        <source>Please report this, with the log.</source>
        <translation>ログを添えて報告してください。</translation>
    </message>
    <message>
        <source>Correct that in a text editor, or restore a copy.</source>
        <translation>テキストエディターで修正するか、コピーから復元してください。</translation>
    </message>
    <message>
        <source>{0} is not an object in braces.</source>
        <translation>{0} が波かっこで囲まれたオブジェクトではありません。</translation>
    </message>
    <message>
        <source>{0} has {1}, which is none of {2}.</source>
        <translation>{0} に {1} がありますが、使えるのは {2} だけです。</translation>
    </message>
    <message>
        <source>{0} has more than the limit of {1} entries in {2}.</source>
        <translation>{0} の {2} の項目が、上限の {1} 個を超えています。</translation>
    </message>
    <message>
        <source>{0} needs text in quotation marks for {1}.</source>
        <translation>{0} の {1} には、引用符で囲んだ文字列が必要です。</translation>
    </message>
    <message>
        <source>{0} needs a number from {1} to {2} for {3}.</source>
        <translation>{0} の {3} には、{1} から {2} までの数値が必要です。</translation>
    </message>
    <message>
        <source>{0} names {1}, which is none of {2}.</source>
        <translation>{0} に {1} が指定されていますが、使えるのは {2} だけです。</translation>
    </message>
    <message>
        <source>{0} needs a &quot;name&quot; of 1 to {1} English letters and digits.</source>
        <translation>{0} には、半角英数字 1～{1} 文字の &quot;name&quot; が必要です。</translation>
    </message>
    <message>
        <source>{0} repeats the name {1}.</source>
        <translation>{0} で名前 {1} が重複しています。</translation>
    </message>
    <message>
        <source>{0} needs shapes and factors in &quot;from&quot;, such as {1}.</source>
        <translation>{0} の &quot;from&quot; には、{1} のようにシェイプと係数が必要です。</translation>
    </message>
    <message>
        <source>{0} names {1}, which is not an ARKit shape or is there twice.</source>
        <translation>{0} の {1} は、ARKit のシェイプでないか、重複しています。</translation>
    </message>
    <message>
        <source>{0} needs a &quot;range&quot; of two rising numbers, such as [0.1, 0.8].</source>
        <translation>{0} には、[0.1, 0.8] のように小さい順に 2 つの数値を並べた &quot;range&quot; が必要です。</translation>
    </message>
    <message>
        <source>{0} in its &quot;shapes&quot;,</source>
        <translation>{0} の &quot;shapes&quot; の項目</translation>
    </message>
    <message>
        <source>{0} needs the names of a mesh and a shape, each on one line.</source>
        <translation>{0} には、メッシュ名とシェイプ名がそれぞれ 1 行で必要です。</translation>
    </message>
    <message>
        <source>{0}, move {1},</source>
        <translation>{0} の {1} 番目の動き</translation>
    </message>
    <message>
        <source>{0} subtracts {1}, which is no earlier move.</source>
        <translation>{0} は {1} を差し引いていますが、それより前にその動きがありません。</translation>
    </message>
    <message>
        <source>{0} is not a Facewire recipe.</source>
        <translation>{0} は Facewire のレシピではありません。</translation>
    </message>
    <message>
        <source>Choose a file from the folder &quot;recipes&quot; of a Facewire configuration.</source>
        <translation>Facewire の設定フォルダーにある &quot;recipes&quot; フォルダーからファイルを選んでください。</translation>
    </message>
    <message>
        <source>{0} has no entry in &quot;moves&quot; with any &quot;shapes&quot;.</source>
        <translation>{0} の &quot;moves&quot; に、&quot;shapes&quot; を持つ項目がありません。</translation>
    </message>
    <message>
        <source>{0} has more than the limit of {1} extra moves.</source>
        <translation>{0} の追加の動きが、上限の {1} 個を超えています。</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>まばたき</translation>
    </message>
    <message>
        <source>blink</source>
        <translation>まばたき</translation>
    </message>
    <message>
        <source>Wink, left</source>
        <translation>ウィンク（左）</translation>
    </message>
    <message>
        <source>wink</source>
        <translation>ウィンク</translation>
    </message>
    <message>
        <source>Wink, right</source>
        <translation>ウィンク（右）</translation>
    </message>
    <message>
        <source>Open the mouth</source>
        <translation>口を開ける</translation>
    </message>
    <message>
        <source>jaw</source>
        <translation>口の開き</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>ほほえむ</translation>
    </message>
    <message>
        <source>smile</source>
        <translation>笑顔</translation>
    </message>
    <message>
        <source>Frown</source>
        <translation>口角を下げる</translation>
    </message>
    <message>
        <source>frown</source>
        <translation>口角下げ</translation>
    </message>
    <message>
        <source>Raise the brows</source>
        <translation>眉を上げる</translation>
    </message>
    <message>
        <source>raised brows</source>
        <translation>眉上げ</translation>
    </message>
    <message>
        <source>Worried brows</source>
        <translation>困り眉</translation>
    </message>
    <message>
        <source>Lower the brows</source>
        <translation>眉を下げる</translation>
    </message>
    <message>
        <source>lowered brows</source>
        <translation>眉下げ</translation>
    </message>
    <message>
        <source>Squint</source>
        <translation>目を細める</translation>
    </message>
    <message>
        <source>squint</source>
        <translation>目を細める</translation>
    </message>
    <message>
        <source>Wide eyes</source>
        <translation>目を見開く</translation>
    </message>
    <message>
        <source>wide eyes</source>
        <translation>目の見開き</translation>
    </message>
    <message>
        <source>Say &quot;ee&quot;</source>
        <translation>「い」の口</translation>
    </message>
    <message>
        <source>vowels</source>
        <translation>母音</translation>
    </message>
    <message>
        <source>Say &quot;oo&quot;</source>
        <translation>「う」の口</translation>
    </message>
    <message>
        <source>Say &quot;eh&quot;</source>
        <translation>「え」の口</translation>
    </message>
    <message>
        <source>Say &quot;oh&quot;</source>
        <translation>「お」の口</translation>
    </message>
    <message>
        <source>Tongue</source>
        <translation>舌を出す</translation>
    </message>
    <message>
        <source>tongue</source>
        <translation>舌</translation>
    </message>
    <message>
        <source>Puff the cheeks</source>
        <translation>頬を膨らませる</translation>
    </message>
    <message>
        <source>puffed cheeks</source>
        <translation>頬のふくらみ</translation>
    </message>
    <message>
        <source>{0} is {1}, which is not a number.</source>
        <translation>{0} の値 {1} は数値ではありません。</translation>
    </message>
    <message>
        <source>Write a plain number such as 0.25 there, or delete the line.</source>
        <translation>0.25 のような数値に直すか、その行を削除してください。</translation>
    </message>
    <message>
        <source>{0} is {1}.</source>
        <translation>{0} の値が {1} になっています。</translation>
    </message>
    <message>
        <source>Write 0 or 1 there.</source>
        <translation>0 か 1 を書いてください。</translation>
    </message>
    <message>
        <source>skipped {0} damaged of {1} datagrams</source>
        <translation>データグラム {1} 個のうち、壊れている {0} 個を読み飛ばしました</translation>
    </message>
    <message>
        <source>the column {0} is there twice.</source>
        <translation>列 {0} が 2 つあります。</translation>
    </message>
    <message>
        <source>Delete one of them.</source>
        <translation>どちらかを削除してください。</translation>
    </message>
    <message>
        <source>no column is named after a shape.</source>
        <translation>シェイプ名の付いた列がありません。</translation>
    </message>
    <message>
        <source>Use ARKit&apos;s names, such as jawOpen or eyeBlinkLeft.</source>
        <translation>jawOpen や eyeBlinkLeft など、ARKit の名前を使ってください。</translation>
    </message>
    <message>
        <source>the rows are at least {0} s apart, so the time seems to be in milliseconds or a smaller unit.</source>
        <translation>行の間隔が {0} 秒以上あるため、時刻の単位がミリ秒かそれより小さいようです。</translation>
    </message>
    <message>
        <source>Give it in seconds, or name the column &quot;time (ms)&quot;.</source>
        <translation>秒で書くか、列の名前を「time (ms)」にしてください。</translation>
    </message>
    <message>
        <source>it has {0} values, but the header has {1} columns.</source>
        <translation>値は {0} 個ですが、見出しは {1} 列あります。</translation>
    </message>
    <message>
        <source>Complete or delete the line. With commas between the values, decimals need a point.</source>
        <translation>その行を補うか削除してください。値をカンマで区切る場合、小数点にはピリオドを使います。</translation>
    </message>
    <message>
        <source>ignored the unknown columns {0}</source>
        <translation>不明な列 {0} を無視しました</translation>
    </message>
    <message>
        <source>{0} is {1}, but shapes run from 0 to 1.</source>
        <translation>{0} の値が {1} ですが、シェイプの値は 0 から 1 までです。</translation>
    </message>
    <message>
        <source>If the file is in percent, divide its shapes by 100.</source>
        <translation>パーセントで書かれたファイルなら、シェイプの値を 100 で割ってください。</translation>
    </message>
    <message>
        <source>the timecode {0} is not hours:minutes:seconds:frame.</source>
        <translation>タイムコード {0} が「時:分:秒:フレーム」の形ではありません。</translation>
    </message>
    <message>
        <source>Use the file as Live Link Face saved it.</source>
        <translation>Live Link Face が保存したファイルをそのまま使ってください。</translation>
    </message>
    <message>
        <source>it has {0} values instead of Live Link Face&apos;s {1}.</source>
        <translation>値が {0} 個ありますが、Live Link Face では {1} 個のはずです。</translation>
    </message>
    <message>
        <source>Delete the line, or use the file as the app saved it.</source>
        <translation>その行を削除するか、アプリが保存したファイルをそのまま使ってください。</translation>
    </message>
    <message>
        <source>its columns are not in Live Link Face&apos;s order.</source>
        <translation>列の順序が Live Link Face のものと違います。</translation>
    </message>
    <message>
        <source>Use the file as the app saved it in ARKit mode.</source>
        <translation>アプリが ARKit モードで保存したファイルをそのまま使ってください。</translation>
    </message>
    <message>
        <source>{0} has no frames.</source>
        <translation>{0} にはフレームがありません。</translation>
    </message>
    <message>
        <source>{0} has no frames: {1}.</source>
        <translation>{0} にはフレームがありません（{1}）。</translation>
    </message>
    <message>
        <source>Record the take again.</source>
        <translation>もう一度記録してください。</translation>
    </message>
    <message>
        <source>{0} has no header with a time column.</source>
        <translation>{0} には time 列を含む見出しがありません。</translation>
    </message>
    <message>
        <source>A take is a CSV with the column &quot;time&quot; and shape names such as jawOpen, a Live Link Face CSV, or iFacialMocap datagrams, one a line.</source>
        <translation>記録として読めるのは、「time」列と jawOpen などのシェイプ名を持つ CSV、Live Link Face の CSV、または iFacialMocap のデータグラムを 1 行に 1 つ並べたものです。</translation>
    </message>
    <message>
        <source>the time goes back from {0} to {1} s.</source>
        <translation>時刻が {0} 秒から {1} 秒に戻っています。</translation>
    </message>
    <message>
        <source>Sort the rows by time, and use no thousands separators.</source>
        <translation>行を時刻順に並べてください。桁区切りは使えません。</translation>
    </message>
    <message>
        <source>the time {0} is past a take&apos;s limit of {1} hours.</source>
        <translation>時刻 {0} が、記録の上限の {1} 時間を超えています。</translation>
    </message>
    <message>
        <source>Give the time in seconds, or split the take.</source>
        <translation>時刻を秒で書くか、記録を分割してください。</translation>
    </message>
    <message>
        <source>{0} has more than the limit of {1} rows.</source>
        <translation>{0} の行数が上限の {1} 行を超えています。</translation>
    </message>
    <message>
        <source>Use a shorter take.</source>
        <translation>もっと短い記録を使ってください。</translation>
    </message>
    <message>
        <source>Skipped the motion {0}. Move it into a motif&apos;s folder, such as fidget.</source>
        <translation>モーション {0} を読み飛ばしました。fidget などのモチーフのフォルダーに移動してください。</translation>
    </message>
    <message>
        <source>{0} has more than the limit of {1} motions. Remove some.</source>
        <translation>{0} のモーションが上限の {1} 個を超えています。いくつか削除してください。</translation>
    </message>
    <message>
        <source>Skipped a motion: {0}</source>
        <translation>モーションを 1 つ読み飛ばしました: {0}</translation>
    </message>
    <message>
        <source>Cannot move {0} aside: {1}.</source>
        <translation>{0} を退避できません（{1}）。</translation>
    </message>
    <message>
        <source>In VRChat, choose Options &gt; OSC &gt; Reset Config instead.</source>
        <translation>代わりに、VRChat で Options &gt; OSC &gt; Reset Config を選んでください。</translation>
    </message>
    <message>
        <source>A profile does not share your settings yet: {0}</source>
        <translation>まだ設定を共有していないプロファイルがあります: {0}</translation>
    </message>
    <message>
        <source>The damaged settings are kept as {0}.</source>
        <translation>壊れた設定は {0} として残してあります。</translation>
    </message>
    <message>
        <source>Ignored a line of {0}: {1}</source>
        <translation>{0} の行を 1 つ無視しました: {1}</translation>
    </message>
    <message>
        <source>The takes have more than the limit of {0} tracked frames.</source>
        <translation>録画のトラッキング済みフレームが、上限の {0} フレームを超えています。</translation>
    </message>
    <message>
        <source>Fit to fewer or shorter ones: a few minutes are plenty.</source>
        <translation>録画を減らすか、短いものを使ってください。数分あれば十分です。</translation>
    </message>
    <message>
        <source>change actions.port</source>
        <translation>actions.port を変更してください</translation>
    </message>
    <message>
        <source>choose another port with --osc-listen and in VRChat&apos;s --osc launch option</source>
        <translation>--osc-listen と VRChat の起動オプション --osc で別のポートを指定してください</translation>
    </message>
    <message>
        <source>The running Facewire does not understand this command.</source>
        <translation>起動中の Facewire はこのコマンドに対応していません。</translation>
    </message>
    <message>
        <source>Start it again, so that both are of one release.</source>
        <translation>同じバージョンになるよう、起動し直してください。</translation>
    </message>
    <message>
        <source>That was not done.</source>
        <translation>実行できませんでした。</translation>
    </message>
    <message>
        <source>The running Facewire has ended, or does not answer.</source>
        <translation>起動中の Facewire が終了したか、応答しません。</translation>
    </message>
    <message>
        <source>Run this command again.</source>
        <translation>このコマンドをもう一度実行してください。</translation>
    </message>
    <message>
        <source>VRChat&apos;s device asked for an action, and was refused.</source>
        <translation>VRChat が動いている機器からアクションの要求がありましたが、受け付けませんでした。</translation>
    </message>
    <message>
        <source>To allow that, set actions.from to its address.</source>
        <translation>許可するには、actions.from にその機器のアドレスを設定してください。</translation>
    </message>
    <message>
        <source>TCP port {0} cannot be opened ({1}).</source>
        <translation>TCP ポート {0} を開けません（{1}）。</translation>
    </message>
    <message>
        <source>The system has reserved it. Go back to UDP, or free it as for a UDP port.</source>
        <translation>システムが予約しているポートです。UDP に戻すか、UDP ポートと同じ手順で解放してください。</translation>
    </message>
    <message>
        <source>Close the program that has it, or go back to UDP.</source>
        <translation>そのポートを使っているソフトを終了するか、UDP に戻してください。</translation>
    </message>
    <message>
        <source>Write it like 192.168.1.20, 192.168.1.20:9000 or [::1]:9000.</source>
        <translation>192.168.1.20、192.168.1.20:9000、[::1]:9000 のように書いてください。</translation>
    </message>
    <message>
        <source>The address {0} is not valid.</source>
        <translation>アドレス {0} は正しくありません。</translation>
    </message>
    <message>
        <source>The address {0} has no port from 1 to 65535.</source>
        <translation>アドレス {0} のポートが 1 から 65535 の範囲にありません。</translation>
    </message>
    <message>
        <source>The address {0} is not on this PC, and --local-only is on.</source>
        <translation>アドレス {0} はこの PC のものではなく、--local-only が指定されています。</translation>
    </message>
    <message>
        <source>Use 127.0.0.1, or leave out --local-only.</source>
        <translation>127.0.0.1 を使うか、--local-only を外してください。</translation>
    </message>
    <message>
        <source>The address {0} is not that of one device.</source>
        <translation>アドレス {0} は 1 台の機器を指すものではありません。</translation>
    </message>
    <message>
        <source>The address {0} is not known on this network.</source>
        <translation>アドレス {0} はこのネットワークで見つかりません。</translation>
    </message>
    <message>
        <source>Check its spelling, or use the device&apos;s IP address.</source>
        <translation>つづりを確認するか、機器の IP アドレスを使ってください。</translation>
    </message>
    <message>
        <source>More than the limit of {0} receivers are named.</source>
        <translation>送信先が上限の {0} 件を超えています。</translation>
    </message>
    <message>
        <source>Remove some.</source>
        <translation>いくつか削除してください。</translation>
    </message>
    <message>
        <source>Sending to {0} would loop back to Facewire, which listens there.</source>
        <translation>{0} は Facewire 自身が受信しているため、送信すると自分に戻ってしまいます。</translation>
    </message>
    <message>
        <source>Have the other program listen on another port, and name that.</source>
        <translation>相手のソフトの受信ポートを変えて、そのポートを指定してください。</translation>
    </message>
    <message>
        <source>Windows has reserved UDP port {0}, as Hyper-V and WSL make it do.</source>
        <translation>Hyper-V や WSL のために、Windows が UDP ポート {0} を予約しています。</translation>
    </message>
    <message>
        <source>As administrator, run &quot;net stop winnat&quot;, start Facewire, and run &quot;net start winnat&quot;. Or {0}.</source>
        <translation>管理者として「net stop winnat」を実行し、Facewire を起動してから「net start winnat」を実行してください。または、{0}。</translation>
    </message>
    <message>
        <source>The system has reserved UDP port {0} for the administrator.</source>
        <translation>UDP ポート {0} は、システムが管理者用に予約しています。</translation>
    </message>
    <message>
        <source>Use one above 1023: {0}.</source>
        <translation>1024 以上のポートが必要です。{0}。</translation>
    </message>
    <message>
        <source>UDP port {0} is in use by another program.</source>
        <translation>UDP ポート {0} はほかのソフトが使っています。</translation>
    </message>
    <message>
        <source>Close that program, or {0}.</source>
        <translation>そのソフトを終了するか、{0}。</translation>
    </message>
    <message>
        <source>UDP port {0} cannot be opened ({1}).</source>
        <translation>UDP ポート {0} を開けません（{1}）。</translation>
    </message>
    <message>
        <source>Close any program that holds it, or {0}.</source>
        <translation>そのポートを使っているソフトを終了するか、{0}。</translation>
    </message>
    <message>
        <source>There is no calibration {0}.</source>
        <translation>{0} というキャリブレーションはありません。</translation>
    </message>
    <message>
        <source>Choose neutral, range or reset.</source>
        <translation>neutral、range、reset のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>No Facewire is running with the configuration {0}.</source>
        <translation>設定 {0} で起動している Facewire がありません。</translation>
    </message>
    <message>
        <source>Start its window or &quot;facewire-cli run&quot; first, with the same --config.</source>
        <translation>先に、同じ --config でウィンドウか「facewire-cli run」を起動してください。</translation>
    </message>
    <message>
        <source>--model and --naming were both given.</source>
        <translation>--model と --naming が両方指定されています。</translation>
    </message>
    <message>
        <source>Leave out --naming: the model says how its shapes are spelled.</source>
        <translation>--naming を外してください。シェイプ名のつづりはモデルから分かります。</translation>
    </message>
    <message>
        <source>Leave those out: the recipe names its own meshes and shapes.</source>
        <translation>それらを外してください。メッシュとシェイプの名前はレシピに書かれています。</translation>
    </message>
    <message>
        <source>There is no file to export to.</source>
        <translation>書き出し先のファイルが指定されていません。</translation>
    </message>
    <message>
        <source>Name it with -o FILE.unitypackage.</source>
        <translation>-o FILE.unitypackage で指定してください。</translation>
    </message>
    <message>
        <source>--avatar-id does nothing by itself.</source>
        <translation>--avatar-id だけでは何も行われません。</translation>
    </message>
    <message>
        <source>Add --reset-osc-config.</source>
        <translation>--reset-osc-config を付けてください。</translation>
    </message>
    <message>
        <source>--view cannot be {0}.</source>
        <translation>--view に {0} は指定できません。</translation>
    </message>
    <message>
        <source>Choose wearer or viewer.</source>
        <translation>wearer か viewer を指定してください。</translation>
    </message>
    <message>
        <source>&quot;facewire-cli play&quot; lists them.</source>
        <translation>「facewire-cli play」で一覧を表示できます。</translation>
    </message>
    <message>
        <source>Nothing can be sent to port {0}.</source>
        <translation>ポート {0} に送信できません。</translation>
    </message>
    <message>
        <source>Give the running bridge&apos;s port with --osc-listen.</source>
        <translation>起動中の Facewire のポートを --osc-listen で指定してください。</translation>
    </message>
    <message>
        <source>--pose names {0}, which is no ARKit shape or angle.</source>
        <translation>--pose の {0} は、ARKit のシェイプでも角度でもありません。</translation>
    </message>
    <message>
        <source>Give a shape and a weight, such as jawOpen=0.8, or degrees, such as headYaw=20.</source>
        <translation>jawOpen=0.8 のようにシェイプと値を、または headYaw=20 のように角度を指定してください。</translation>
    </message>
    <message>
        <source>There is no avatar to draw.</source>
        <translation>描画するアバターがありません。</translation>
    </message>
    <message>
        <source>Name its prefab or model file with --model.</source>
        <translation>--model でプレハブかモデルのファイルを指定してください。</translation>
    </message>
    <message>
        <source>Choose the file that has the avatar&apos;s meshes.</source>
        <translation>アバターのメッシュが入っているファイルを選んでください。</translation>
    </message>
    <message>
        <source>No frames arrived, so nothing was saved.</source>
        <translation>フレームが届かなかったため、何も保存していません。</translation>
    </message>
    <message>
        <source>Check that the phone is streaming to this PC, or name it with --phone.</source>
        <translation>スマホがこの PC に送信しているか確認するか、--phone でスマホを指定してください。</translation>
    </message>
    <message>
        <source>The check was stopped before its end.</source>
        <translation>チェックは途中で中止されました。</translation>
    </message>
    <message>
        <source>Run it again.</source>
        <translation>もう一度実行してください。</translation>
    </message>
    <message>
        <source>Facewire is already running, and would overwrite the check&apos;s values.</source>
        <translation>Facewire がすでに起動していて、チェック用の値を上書きしてしまいます。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>出力を書き込めませんでした。</translation>
    </message>
    <message>
        <source>Check that the disk has room.</source>
        <translation>ディスクに空きがあるか確認してください。</translation>
    </message>
    <message>
        <source>It takes a number from {0} to {1}.</source>
        <translation>指定できるのは {0} から {1} までの数値です。</translation>
    </message>
    <message>
        <source>--seed cannot be {0}.</source>
        <translation>--seed に {0} は指定できません。</translation>
    </message>
    <message>
        <source>It takes a whole number from 0 up.</source>
        <translation>指定できるのは 0 以上の整数です。</translation>
    </message>
    <message>
        <source>--demo and --play were both given.</source>
        <translation>--demo と --play が両方指定されています。</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>どちらか一方にしてください。</translation>
    </message>
    <message>
        <source>Cannot remove {0}: {1}.</source>
        <translation>{0} を削除できません（{1}）。</translation>
    </message>
    <message>
        <source>Delete that file yourself.</source>
        <translation>そのファイルを手動で削除してください。</translation>
    </message>
    <message>
        <source>Windows did not let Facewire change its start-up entry.</source>
        <translation>Windows が、Facewire のスタートアップ登録の変更を許可しませんでした。</translation>
    </message>
    <message>
        <source>Use Startup apps in Windows&apos; Settings, or check your antivirus program.</source>
        <translation>Windows の設定の「スタートアップ アプリ」を使うか、ウイルス対策ソフトを確認してください。</translation>
    </message>
    <message>
        <source>Facewire can change only Windows&apos; firewall.</source>
        <translation>Facewire が変更できるのは Windows ファイアウォールだけです。</translation>
    </message>
    <message>
        <source>If you use ufw or firewalld, open the phone&apos;s UDP port there.</source>
        <translation>ufw や firewalld を使っている場合は、そちらでスマホ用の UDP ポートを開けてください。</translation>
    </message>
    <message>
        <source>Windows did not accept the firewall rule.</source>
        <translation>Windows がファイアウォールの規則を受け付けませんでした。</translation>
    </message>
    <message>
        <source>Allow Facewire in Windows Security, under &quot;Allow an app through firewall&quot;, or in your antivirus program if that runs the firewall.</source>
        <translation>Windows セキュリティの「ファイアウォールによるアプリケーションの許可」で Facewire を許可してください。ウイルス対策ソフトがファイアウォールを管理している場合は、そちらで許可します。</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>ウィンドウを開くディスプレイがありません。</translation>
    </message>
    <message>
        <source>Start it from a desktop, or use &quot;facewire-cli run&quot;.</source>
        <translation>デスクトップから起動するか、「facewire-cli run」を使ってください。</translation>
    </message>
    <message>
        <source>Facewire is already running with this configuration, but does not answer.</source>
        <translation>この設定の Facewire はすでに起動していますが、応答しません。</translation>
    </message>
    <message>
        <source>End it in the task manager, and start it again.</source>
        <translation>タスクマネージャーで終了してから、起動し直してください。</translation>
    </message>
    <message>
        <source>The project has FaceEmo, with which the VRCFury prefab would stop your gaze. So the package has only the Modular Avatar prefab.</source>
        <translation>プロジェクトに FaceEmo があるため、VRCFury 用のプレハブでは視線が止まります。パッケージには Modular Avatar 用のプレハブだけが入ります。</translation>
    </message>
    <message>
        <source>The avatar&apos;s own animator holds its eyes, so the VRCFury prefab would stop your gaze. The package has only the Modular Avatar prefab.</source>
        <translation>アバター自身のアニメーターが目を固定しているため、VRCFury 用のプレハブでは視線が止まります。パッケージには Modular Avatar 用のプレハブだけが入ります。</translation>
    </message>
    <message>
        <source>The avatar&apos;s own animator holds its eyes, so the VRCFury prefab would stop your gaze. Add Modular Avatar to the project, and use its prefab. The two tools work side by side.</source>
        <translation>アバター自身のアニメーターが目を固定しているため、VRCFury 用のプレハブでは視線が止まります。プロジェクトに Modular Avatar を追加して、そのプレハブを使ってください。2 つのツールは併用できます。</translation>
    </message>
    <message>
        <source>Left to VRChat: {0}. It moves these shapes itself, and no copy of them was found for Facewire to use.</source>
        <translation>VRChat に任せるシェイプ: {0}。VRChat 自身が動かすシェイプで、Facewire が使える複製は見つかりませんでした。</translation>
    </message>
    <message>
        <source>So your voice opens the mouth, as it does today, and tracking does not.</source>
        <translation>そのため、口はこれまでどおり声で開き、トラッキングでは開きません。</translation>
    </message>
    <message>
        <source>Facewire went by the usual names. The avatar&apos;s prefab would tell it for certain.</source>
        <translation>一般的な名前から判断しました。アバターのプレハブを指定すると、確実に判断できます。</translation>
    </message>
    <message>
        <source>This package is not worth an upload. It would only blink, and Facewire does that through VRChat&apos;s own eyelids. Wear the avatar as it is.</source>
        <translation>このパッケージは、アップロードしても増える動きがありません。できるのはまばたきだけで、それは VRChat 自身のまぶたで動かせます。アバターをそのまま着てください。</translation>
    </message>
    <message>
        <source>This avatar is not worth an upload. VRChat itself writes the shapes that Facewire could use, and no copy of them was found.</source>
        <translation>このアバターは、アップロードしても増える動きがありません。Facewire が使えるシェイプは VRChat 自身が動かしていて、その複製も見つかりませんでした。</translation>
    </message>
    <message>
        <source>The tracker did not see your face for long enough.</source>
        <translation>トラッカーが顔を十分な時間とらえられませんでした。</translation>
    </message>
    <message>
        <source>No tracker sends your head or your gaze.</source>
        <translation>頭や視線を送っているトラッカーがありません。</translation>
    </message>
    <message>
        <source>Start the one that does, and try again.</source>
        <translation>それらを送るトラッカーを起動して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Windows reserves F12, so alone it cannot be a hotkey.</source>
        <translation>F12 は Windows が予約しているため、単独ではホットキーにできません。</translation>
    </message>
    <message>
        <source>Your eyes stay open for {0} s.</source>
        <translation>{0} 秒間、目を開けたままにします。</translation>
    </message>
    <message>
        <source>You blink again.</source>
        <translation>まばたきが戻りました。</translation>
    </message>
    <message>
        <source>choose another port with --listen-port and in the tracking app</source>
        <translation>--listen-port とトラッキングアプリで別のポートを選んでください</translation>
    </message>
    <message>
        <source>The texture {0} is {1} by {2} pixels, and the limit is {3} by {3}.</source>
        <translation>テクスチャ {0} は {1}×{2} ピクセルで、上限の {3}×{3} を超えています。</translation>
    </message>
    <message>
        <source>The texture {0} is damaged, or is not a PNG, JPEG, TGA, BMP or RGB PSD image.</source>
        <translation>テクスチャ {0} は壊れているか、PNG、JPEG、TGA、BMP、RGB の PSD 以外の画像です。</translation>
    </message>
    <message>
        <source>The avatar has no expression {0}.</source>
        <translation>このアバターに表情 {0} はありません。</translation>
    </message>
    <message>
        <source>Give its prefab or scene, or combine its shapes into one on the Avatars page.</source>
        <translation>プレハブかシーンを指定するか、「アバター」ページでシェイプを組み合わせて作ってください。</translation>
    </message>
    <message>
        <source>Quest players will not see your face move.</source>
        <translation>Quest のプレイヤーには、顔の動きは見えません。</translation>
    </message>
    <message>
        <source>Quest players will see: {0}.</source>
        <translation>Quest のプレイヤーに見える動き: {0}。</translation>
    </message>
    <message>
        <source>Only PC players will see: {0}. The Quest version has no shape that Facewire can use there.</source>
        <translation>PC のプレイヤーにだけ見える動き: {0}。Quest 版には、そこに使えるシェイプがありません。</translation>
    </message>
    <message>
        <source>On a Quest, a wink half closes both eyes.</source>
        <translation>Quest では、ウィンクすると両目が半分閉じます。</translation>
    </message>
    <message>
        <source>Only PC players will see these expressions: {0}.</source>
        <translation>PC のプレイヤーにだけ見える表情: {0}。</translation>
    </message>
    <message>
        <source>Quest players will see your expressions too.</source>
        <translation>表情は Quest のプレイヤーにも見えます。</translation>
    </message>
    <message>
        <source>The avatar&apos;s own synced parameters take {0} bits on the PC and {1} on the Quest, so players of the other kind will see a wrong face. Give both versions the same Expression Parameters before you upload.</source>
        <translation>アバター自身の同期パラメーターが PC 版では {0} ビット、Quest 版では {1} ビットのため、もう一方のプレイヤーには違う顔が見えてしまいます。アップロードの前に、両方を同じ Expression Parameters にしてください。</translation>
    </message>
    <message>
        <source>Reset it, and correct the matches on the window&apos;s Avatars page.</source>
        <translation>リセットして、ウィンドウの「アバター」ページで対応付けを直してください。</translation>
    </message>
    <message>
        <source>The mesh is in the .blend file {0}, which only Blender can read.</source>
        <translation>メッシュは .blend ファイル {0} の中にあり、これは Blender でしか読めません。</translation>
    </message>
    <message>
        <source>In Blender, choose File &gt; Export &gt; FBX, and use that FBX for the avatar.</source>
        <translation>Blender で「ファイル &gt; エクスポート &gt; FBX」を選び、その FBX をアバターに使ってください。</translation>
    </message>
    <message>
        <source>If the face is in it, export it as FBX, and use that for the avatar.</source>
        <translation>顔がこのファイルに入っている場合は、FBX として書き出してアバターに使ってください。</translation>
    </message>
    <message>
        <source>Choose the avatar&apos;s .unity, .prefab, .unitypackage, .fbx, .vrm or .glb file. If it came in a zip file, unzip that first.</source>
        <translation>アバターの .unity、.prefab、.unitypackage、.fbx、.vrm、.glb のいずれかを選んでください。zip ファイルで配布されている場合は、先に展開してください。</translation>
    </message>
    <message>
        <source>The project has more than the limit of {0} files and folders, so Facewire could not search all of it. Move what the avatar does not use out of the project.</source>
        <translation>プロジェクトのファイルとフォルダーが上限の {0} 個を超えているため、すべてを探すことはできませんでした。アバターが使わないものをプロジェクトの外へ移してください。</translation>
    </message>
    <message>
        <source>{0} holds {1} avatars.</source>
        <translation>{0} にはアバターが {1} 体あります。</translation>
    </message>
    <message>
        <source>{0} has no avatar named {1}.</source>
        <translation>{0} に {1} という名前のアバターはありません。</translation>
    </message>
    <message>
        <source>Choose one in the window, or name it with --avatar: {0}.</source>
        <translation>ウィンドウで選ぶか、--avatar で名前を指定してください：{0}。</translation>
    </message>
    <message>
        <source>Nothing in the scene {0} has a VRC Avatar Descriptor.</source>
        <translation>シーン {0} には、VRC Avatar Descriptor の付いたオブジェクトがありません。</translation>
    </message>
    <message>
        <source>Save the scene in Unity with your avatar in it, or choose the avatar&apos;s prefab or model file.</source>
        <translation>アバターを置いた状態でシーンを Unity で保存するか、アバターのプレハブかモデルファイルを選んでください。</translation>
    </message>
    <message>
        <source>The avatar is set up for VRChat&apos;s old SDK2, which cannot be face tracked. Open it in an Avatars 3.0 project from the Creator Companion, add a VRC Avatar Descriptor, save it, and export again.</source>
        <translation>このアバターは VRChat の古い SDK2 用に設定されており、フェイストラッキングを使えません。Creator Companion の Avatars 3.0 プロジェクトで開き、VRC Avatar Descriptor を追加して保存してから、もう一度エクスポートしてください。</translation>
    </message>
    <message>
        <source>Some animations of {0} are not in the project, and are taken to leave the face alone.</source>
        <translation>{0} の一部のアニメーションがプロジェクトにないため、顔を動かさないものとして扱います。</translation>
    </message>
    <message>
        <source>MB of text</source>
        <translation>MB（テキストの大きさ）</translation>
    </message>
    <message>
        <source>The mesh in {0} is damaged or cut short.</source>
        <translation>{0} のメッシュは壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>Import the avatar into Unity again, or restore a copy.</source>
        <translation>アバターを Unity にインポートし直すか、コピーから復元してください。</translation>
    </message>
    <message>
        <source>offsets in the shapes of one mesh</source>
        <translation>個（1 つのメッシュのシェイプが動かす頂点の合計）</translation>
    </message>
    <message>
        <source>The package {0} holds more objects than Facewire reads.</source>
        <translation>パッケージ {0} には、Facewire が読める数を超えるオブジェクトがあります。</translation>
    </message>
    <message>
        <source>Import it into Unity, and choose the avatar&apos;s prefab.</source>
        <translation>Unity にインポートしてから、アバターのプレハブを選んでください。</translation>
    </message>
    <message>
        <source>The package {0} holds no avatar.</source>
        <translation>パッケージ {0} にはアバターが入っていません。</translation>
    </message>
    <message>
        <source>Choose the package that has the avatar&apos;s model, or import them all into Unity and choose the avatar&apos;s prefab.</source>
        <translation>アバターのモデルが入っているパッケージを選ぶか、すべて Unity にインポートしてからアバターのプレハブを選んでください。</translation>
    </message>
    <message>
        <source>The mesh of {0} is not in the project (GUID {1}).</source>
        <translation>{0} のメッシュがプロジェクトにありません（GUID {1}）。</translation>
    </message>
    <message>
        <source>No model was found for the avatar {0} in {1}.</source>
        <translation>{1} のアバター {0} のモデルが見つかりません。</translation>
    </message>
    <message>
        <source>Leave the prefab or scene in its Unity project, beside its .meta files, or choose an FBX, VRM or GLB file.</source>
        <translation>プレハブやシーンは .meta ファイルと一緒に Unity プロジェクトの中に置いたままにするか、FBX、VRM、GLB のファイルを選んでください。</translation>
    </message>
    <message>
        <source>The package {0} could not be opened in the temporary folder: {1}.</source>
        <translation>パッケージ {0} を一時フォルダーに展開できませんでした：{1}。</translation>
    </message>
    <message>
        <source>Free some space on the disk, or import the package into Unity and choose the avatar&apos;s prefab.</source>
        <translation>ディスクの空きを増やすか、パッケージを Unity にインポートしてからアバターのプレハブを選んでください。</translation>
    </message>
    <message>
        <source>{0} is not a Unity package, or is damaged or cut short.</source>
        <translation>{0} は Unity パッケージではないか、壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>Download it again. If it came in a zip file, unzip that first.</source>
        <translation>ダウンロードし直してください。zip ファイルで配布されている場合は、先に展開してください。</translation>
    </message>
    <message>
        <source>The package {0} has more than the limit of {1} entries.</source>
        <translation>パッケージ {0} の項目は上限の {1} 個を超えています。</translation>
    </message>
    <message>
        <source>The package {0} unpacks to more than its limit of {1} MB.</source>
        <translation>パッケージ {0} は、展開すると上限の {1} MB を超えます。</translation>
    </message>
    <message>
        <source>No shape of this avatar surely shows a move of the face, but {0} may be right for &quot;{1}&quot;.</source>
        <translation>このアバターには顔の動きに確実に合うシェイプがありませんが、{0} は「{1}」に合うかもしれません。</translation>
    </message>
    <message>
        <source>Look at it on the Avatars page and choose it there, or export with {0}.</source>
        <translation>「アバター」ページで画像を見て選ぶか、{0} を付けて書き出してください。</translation>
    </message>
    <message>
        <source>Run Facewire and wear the avatar as it is: gaze and blink still work, with no upload, and your voice moves the mouth. Or turn on head rotation (--head), which is worth one.</source>
        <translation>Facewire を起動して、アバターをそのまま着てください。アップロードしなくても視線とまばたきは動き、口は声で動きます。頭の回転（--head）をオンにすれば、アップロードする意味があります。</translation>
    </message>
    <message>
        <source>The avatar has no blendshape {0} that Facewire may move.</source>
        <translation>このアバターには、Facewire が動かせるブレンドシェイプ {0} がありません。</translation>
    </message>
    <message>
        <source>Give the avatar&apos;s file with --model, and spell the shape as it does. Those that VRChat moves itself cannot be chosen.</source>
        <translation>--model でアバターのファイルを指定し、シェイプの名前をそのファイルのとおりに書いてください。VRChat 自身が動かすシェイプは選べません。</translation>
    </message>
    <message>
        <source>An expression needs a name.</source>
        <translation>表情には名前が必要です。</translation>
    </message>
    <message>
        <source>Type one, such as Shy.</source>
        <translation>「照れ」などの名前を入力してください。</translation>
    </message>
    <message>
        <source>The name {0} belongs to the expression {1}.</source>
        <translation>名前 {0} は表情 {1} で使われています。</translation>
    </message>
    <message>
        <source>An avatar can have up to {0} expressions.</source>
        <translation>1 体のアバターに登録できる表情は {0} 個までです。</translation>
    </message>
    <message>
        <source>Delete one that you do not use.</source>
        <translation>使わない表情を削除してください。</translation>
    </message>
    <message>
        <source>An expression needs 1 to {0} shapes.</source>
        <translation>表情には 1～{0} 個のシェイプが必要です。</translation>
    </message>
    <message>
        <source>Click a shape to add it or to take it out.</source>
        <translation>シェイプをクリックすると、追加したり外したりできます。</translation>
    </message>
    <message>
        <source>The setting avatar.expressions does not hold names and weights from 0 to 1.</source>
        <translation>設定 avatar.expressions の内容が、名前と 0～1 の値になっていません。</translation>
    </message>
    <message>
        <source>Reset it, and edit the expressions on the window&apos;s Avatars page.</source>
        <translation>リセットして、ウィンドウの「アバター」ページで表情を編集してください。</translation>
    </message>
    <message>
        <source>{0} has a damaged list of &quot;expressions&quot;.</source>
        <translation>{0} の &quot;expressions&quot; の一覧が壊れています。</translation>
    </message>
    <message>
        <source>Restore a copy, or export the avatar again.</source>
        <translation>コピーから復元するか、アバターを書き出し直してください。</translation>
    </message>
    <message>
        <source>Reset it, and choose the shapes on the window&apos;s Avatars page.</source>
        <translation>リセットして、ウィンドウの「アバター」ページでシェイプを選んでください。</translation>
    </message>
    <message>
        <source>{0} does not choose a shape for a move.</source>
        <translation>{0} は、動きにシェイプを割り当てる指定になっていません。</translation>
    </message>
    <message>
        <source>Write MOVE=SHAPE, with up to {0} shapes for each of {1}.</source>
        <translation>MOVE=SHAPE の形で書いてください。{1} のそれぞれに、シェイプを {0} 個まで指定できます。</translation>
    </message>
    <message>
        <source>Smile on one side</source>
        <translation>片側だけの笑顔</translation>
    </message>
    <message>
        <source>a smirk</source>
        <translation>片側だけの笑顔</translation>
    </message>
    <message>
        <source>Mouth sideways</source>
        <translation>口を横に寄せる</translation>
    </message>
    <message>
        <source>a sideways mouth</source>
        <translation>口の左右の動き</translation>
    </message>
    <message>
        <source>Jaw sideways</source>
        <translation>あごを横に動かす</translation>
    </message>
    <message>
        <source>a sideways jaw</source>
        <translation>あごの左右の動き</translation>
    </message>
    <message>
        <source>Raise the upper lip</source>
        <translation>上唇を上げる</translation>
    </message>
    <message>
        <source>each lip</source>
        <translation>上下それぞれの唇</translation>
    </message>
    <message>
        <source>Drop the lower lip</source>
        <translation>下唇を下げる</translation>
    </message>
    <message>
        <source>Frown on one side</source>
        <translation>片側の口角を下げる</translation>
    </message>
    <message>
        <source>a frown on one side</source>
        <translation>片側だけのへの字口</translation>
    </message>
    <message>
        <source>Raise one brow</source>
        <translation>片方の眉を上げる</translation>
    </message>
    <message>
        <source>each brow</source>
        <translation>左右それぞれの眉</translation>
    </message>
    <message>
        <source>Lower one brow</source>
        <translation>片方の眉を下げる</translation>
    </message>
    <message>
        <source>Raise the outer brows</source>
        <translation>眉尻を上げる</translation>
    </message>
    <message>
        <source>{0} of {1} parameters did not move.</source>
        <translation>{1} 個中 {0} 個のパラメーターが動きませんでした。</translation>
    </message>
    <message>
        <source>{0} of {1} values came back changed.</source>
        <translation>{1} 個中 {0} 個の値が変わって戻ってきました。</translation>
    </message>
    <message>
        <source>Nothing was recorded.</source>
        <translation>何も記録されませんでした。</translation>
    </message>
    <message>
        <source>The first {0} frames are kept in it.</source>
        <translation>最初の {0} フレームはこのファイルに残っています。</translation>
    </message>
    <message>
        <source>The avatar that you wear has no expression {0}.</source>
        <translation>着用中のアバターに表情 {0} はありません。</translation>
    </message>
    <message>
        <source>Look for it on the Avatars page, then export and upload.</source>
        <translation>「アバター」ページでその表情を確認し、書き出してアップロードしてください。</translation>
    </message>
    <message>
        <source>Add that shape on the Avatars page, then export and upload.</source>
        <translation>「アバター」ページでそのシェイプを追加し、書き出してアップロードしてください。</translation>
    </message>
    <message>
        <source>{0} does not describe an export.</source>
        <translation>{0} は書き出しの記録として読めません。</translation>
    </message>
    <message>
        <source>Leave this setting as Facewire wrote it.</source>
        <translation>この設定は Facewire が書いたままにしてください。</translation>
    </message>
    <message>
        <source>Until then it is left alone, and its last good copy is in use.</source>
        <translation>それまではファイルに手を付けず、最後に正常だったコピーを使います。</translation>
    </message>
    <message>
        <source>{0} would be larger than the limit of {1} MB.</source>
        <translation>{0} が上限の {1} MB を超えてしまいます。</translation>
    </message>
    <message>
        <source>Remove some avatars from it in a text editor.</source>
        <translation>テキストエディターでアバターをいくつか削除してください。</translation>
    </message>
    <message>
        <source>Your earlier exports are not in the list of avatars yet: {0}</source>
        <translation>以前の書き出しは、まだアバターの一覧に入っていません: {0}</translation>
    </message>
    <message>
        <source>You have no avatar called {0}.</source>
        <translation>{0} という名前のアバターはありません。</translation>
    </message>
    <message>
        <source>&quot;facewire-cli avatars&quot; lists them.</source>
        <translation>「facewire-cli avatars」で一覧を表示できます。</translation>
    </message>
    <message>
        <source>Choose a short name of one line.</source>
        <translation>1 行の短い名前にしてください。</translation>
    </message>
    <message>
        <source>The name {0} is taken.</source>
        <translation>{0} という名前はすでに使われています。</translation>
    </message>
    <message>
        <source>These settings are those that all your avatars share.</source>
        <translation>これは、すべてのアバターで共通の設定です。</translation>
    </message>
    <message>
        <source>Reset their pages instead.</source>
        <translation>代わりに各ページをリセットしてください。</translation>
    </message>
    <message>
        <source>Move it out of Facewire&apos;s folder.</source>
        <translation>Facewire のフォルダーの外へ移動してください。</translation>
    </message>
    <message>
        <source>{0} is not a whole backup of Facewire&apos;s.</source>
        <translation>{0} は Facewire の完全なバックアップではありません。</translation>
    </message>
    <message>
        <source>Choose another copy of it. Nothing was changed.</source>
        <translation>別のコピーを選んでください。何も変更していません。</translation>
    </message>
    <message>
        <source>The avatar&apos;s data in {0} is damaged.</source>
        <translation>{0} の中のアバターのデータが壊れています。</translation>
    </message>
    <message>
        <source>Use another copy of it, or export the avatar again.</source>
        <translation>別のコピーを使うか、アバターを書き出し直してください。</translation>
    </message>
    <message>
        <source>Choose an avatar that was shared from Facewire.</source>
        <translation>Facewire から共有されたアバターのファイルを選んでください。</translation>
    </message>
    <message>
        <source>Put it on in VRChat first, or add it to your avatars.</source>
        <translation>先に VRChat でそのアバターを着るか、アバターの一覧に追加してください。</translation>
    </message>
    <message>
        <source>The avatar is larger than the limit of {0} MB.</source>
        <translation>アバターが上限の {0} MB を超えています。</translation>
    </message>
    <message>
        <source>The avatar {0} has no export {1}.</source>
        <translation>アバター {0} に書き出し {1} はありません。</translation>
    </message>
    <message>
        <source>Cannot change {0}: {1}.</source>
        <translation>{0} を変更できません: {1}。</translation>
    </message>
    <message>
        <source>Close the program that has it open, and check that the disk has room.</source>
        <translation>そのファイルを開いているプログラムを閉じ、ディスクの空きを確認してください。</translation>
    </message>
    <message>
        <source>{0} is damaged, or from a Facewire whose packages did not yet carry their avatar.</source>
        <translation>{0} は壊れているか、パッケージにアバターのデータが入っていなかった頃の Facewire で書き出されたものです。</translation>
    </message>
    <message>
        <source>Restore a backup from the PC that exported it, or add the avatar&apos;s own prefab, and export and upload again.</source>
        <translation>書き出した PC のバックアップを復元するか、アバター本体のプレハブを追加して、書き出しとアップロードをやり直してください。</translation>
    </message>
    <message>
        <source>The camera sees your widest smile as only {0}%, so it is magnified more.</source>
        <translation>カメラには最大の笑顔が {0}% にしか見えていないため、さらに強調します。</translation>
    </message>
    <message>
        <source>The camera saw almost no smile. Put it level with your face, and try again.</source>
        <translation>笑顔がほとんど検出されませんでした。カメラを顔の高さに置いて、もう一度試してください。</translation>
    </message>
    <message>
        <source>Your eyes moved too little, so their range is unchanged.</source>
        <translation>目の動きが小さかったため、目の可動域は変えていません。</translation>
    </message>
    <message>
        <source>Your brows moved too little, so their range is unchanged.</source>
        <translation>眉の動きが小さかったため、眉の可動域は変えていません。</translation>
    </message>
    <message>
        <source>Your mouth moved too little, so its range is unchanged.</source>
        <translation>口の動きが小さかったため、口の可動域は変えていません。</translation>
    </message>
    <message>
        <source>There is no new package for the Quest version: {0}</source>
        <translation>Quest 版のパッケージは更新されていません: {0}</translation>
    </message>
    <message>
        <source>This PC does not have the file of the avatar {0}.</source>
        <translation>この PC には、アバター {0} のファイルがありません。</translation>
    </message>
    <message>
        <source>The file of the avatar {0} is no longer at {1}.</source>
        <translation>アバター {0} のファイルが {1} に見つかりません。</translation>
    </message>
    <message>
        <source>Drop it on the window from where it is now, or name it with --model. The avatar keeps all that it has.</source>
        <translation>今ある場所からウィンドウにドロップするか、--model で指定してください。アバターの設定はすべて引き継がれます。</translation>
    </message>
    <message>
        <source>Stop the demo and connect your tracker first.</source>
        <translation>先にデモを止めて、トラッカーを接続してください。</translation>
    </message>
    <message>
        <source>This PC has no copy of the package of the export {0}.</source>
        <translation>この PC には、書き出し {0} のパッケージのコピーがありません。</translation>
    </message>
    <message>
        <source>Restore it without its package. An avatar that was uploaded with it still moves.</source>
        <translation>パッケージなしで元に戻してください。それでアップロードしたアバターは今も動きます。</translation>
    </message>
    <message>
        <source>{0} is one of the files that Facewire reads, so it is not replaced.</source>
        <translation>{0} は Facewire が読み込むファイルのため、上書きしません。</translation>
    </message>
    <message>
        <source>Choose another name for the new file.</source>
        <translation>新しいファイルには別の名前を付けてください。</translation>
    </message>
    <message>
        <source>Its file was not found.</source>
        <translation>ファイルが見つかりません。</translation>
    </message>
    <message>
        <source>Choose it again and export, or Quest players may see a wrong face.</source>
        <translation>選び直して書き出してください。そうしないと、Quest のプレイヤーに違う顔が見えることがあります。</translation>
    </message>
    <message>
        <source>Until then, exports lack its edits.</source>
        <translation>それまでは、その編集内容は書き出しに入りません。</translation>
    </message>
    <message>
        <source>The avatar that you wear has no parameter {0}.</source>
        <translation>着用中のアバターにパラメーター {0} はありません。</translation>
    </message>
    <message>
        <source>Pick one from the list on the Show page.</source>
        <translation>「配信」ページの一覧から選んでください。</translation>
    </message>
    <message>
        <source>Set {0}.</source>
        <translation>{0} を設定しました。</translation>
    </message>
    <message>
        <source>Switched {0}.</source>
        <translation>{0} を切り替えました。</translation>
    </message>
    <message>
        <source>The change is in use, but it is not saved yet.</source>
        <translation>変更は反映されていますが、まだ保存されていません。</translation>
    </message>
    <message>
        <source>Those options do not go together.</source>
        <translation>そのオプションの組み合わせは使えません。</translation>
    </message>
    <message>
        <source>Give --add FILE, or --avatar NAME with one of --wear, --rename NAME, --share FILE, --remove and --restore --export ID.</source>
        <translation>--add FILE を指定するか、--avatar NAME に --wear、--rename NAME、--share FILE、--remove、--restore --export ID のいずれかを付けてください。</translation>
    </message>
    <message>
        <source>Give either -o FILE or --restore FILE.</source>
        <translation>-o FILE と --restore FILE のどちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>--recipe cannot go with --mesh, --naming or --choose.</source>
        <translation>--recipe は --mesh、--naming、--choose と一緒には使えません。</translation>
    </message>
    <message>
        <source>--quest-avatar does nothing by itself.</source>
        <translation>--quest-avatar だけでは何も行われません。</translation>
    </message>
    <message>
        <source>Add --quest with the scene that has it.</source>
        <translation>そのアバターがあるシーンを --quest で指定してください。</translation>
    </message>
    <message>
        <source>--head and --no-head were both given.</source>
        <translation>--head と --no-head の両方が指定されています。</translation>
    </message>
    <message>
        <source>--made-shapes and --no-made-shapes were both given.</source>
        <translation>--made-shapes と --no-made-shapes が両方指定されています。</translation>
    </message>
    <message>
        <source>Press &quot;Find out what is wrong&quot; on its Home page, or close it first.</source>
        <translation>その「ホーム」ページで「問題を調べる」を押すか、先に終了してください。</translation>
    </message>
    <message>
        <source>It would fit with VRChat&apos;s own face tracking, which takes {0} synced bits. Turn on &quot;Use VRChat&apos;s own face tracking&quot;, or export with --native.</source>
        <translation>VRChat標準のフェイストラッキングなら同期ビットは{0}で、収まります。「VRChat標準のフェイストラッキングを使う」をオンにするか、--native を付けて書き出してください。</translation>
    </message>
    <message>
        <source>The avatar&apos;s own face tracking leaves too few of VRChat&apos;s keys free.</source>
        <translation>アバター自身のフェイストラッキングが多くのキーを使っているため、空きが足りません。</translation>
    </message>
    <message>
        <source>Facewire can drive it as it is, with no export. Or delete some of its expressions in Facewire, and export again.</source>
        <translation>書き出さなくても、Facewireはこのアバターをそのまま動かせます。または、Facewireで表情をいくつか削除してから書き出し直してください。</translation>
    </message>
    <message>
        <source>The formula for {0} is more than VRChat&apos;s own face tracking takes.</source>
        <translation>{0} の式が、VRChat標準のフェイストラッキングの上限を超えています。</translation>
    </message>
    <message>
        <source>The face has {0} meshes, and VRChat&apos;s own face tracking moves {1}.</source>
        <translation>顔のメッシュが{0}個ありますが、VRChat標準のフェイストラッキングで動かせるのは{1}個までです。</translation>
    </message>
    <message>
        <source>The face has more moves and expressions than VRChat&apos;s own face tracking takes at the Excellent rank.</source>
        <translation>動きと表情の数が、VRChat標準のフェイストラッキングでExcellentランクを保てる上限を超えています。</translation>
    </message>
    <message>
        <source>Give the avatar fewer meshes or expressions, or a simpler recipe. Or export with the decoder.</source>
        <translation>メッシュや表情を減らすか、レシピを簡単にしてください。または、デコーダーで書き出してください。</translation>
    </message>
    <message>
        <source>The project has {0} {1}, and VRChat&apos;s own face tracking needs {2} or later. Update it in the Creator Companion, or the upload will stop.</source>
        <translation>プロジェクトの {0} は {1} ですが、VRChat標準のフェイストラッキングには {2} 以降が必要です。Creator Companionで更新しないと、アップロードが中止されます。</translation>
    </message>
    <message>
        <source>The project has d4rk&apos;s optimiser, which may delete the blendshapes of VRChat&apos;s own face tracking. If the face stays still, upload without it.</source>
        <translation>プロジェクトにd4rkの最適化ツールがあります。VRChat標準のフェイストラッキング用のブレンドシェイプが削除されるおそれがあります。顔が動かない場合は、外してアップロードしてください。</translation>
    </message>
    <message>
        <source>{0} has a damaged &quot;native&quot; mapping.</source>
        <translation>{0} の「native」の割り当てが壊れています。</translation>
    </message>
    <message>
        <source>VRChat&apos;s own face tracking did not pass the known values on.</source>
        <translation>VRChat標準のフェイストラッキングがテスト用の値を伝えませんでした。</translation>
    </message>
    <message>
        <source>Allow face tracking in VRChat&apos;s settings, and turn off Selfie Expression and other face-tracking programs. If that does not help, upload the avatar again with Facewire&apos;s prefab on it.</source>
        <translation>VRChatの設定でフェイストラッキングを許可し、Selfie Expressionと他のフェイストラッキングソフトをオフにしてください。それでも直らない場合は、Facewireのプレハブを付けてアバターをアップロードし直してください。</translation>
    </message>
    <message>
        <source>--native and --no-native were both given.</source>
        <translation>--native と --no-native が両方指定されています。</translation>
    </message>
    <message>
        <source>Its reading was cancelled.</source>
        <translation>読み込みをキャンセルしました。</translation>
    </message>
    <message>
        <source>To read it after all, add its file again.</source>
        <translation>読み込むには、ファイルをもう一度追加してください。</translation>
    </message>
    <message>
        <source>--naming cannot go with an avatar that has a model.</source>
        <translation>モデルのあるアバターには --naming を指定できません。</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>Receiving port</source>
        <translation>受信ポート</translation>
    </message>
    <message>
        <source>Phone&apos;s address</source>
        <translation>スマホのアドレス</translation>
    </message>
    <message>
        <source>Ask for v2 text</source>
        <translation>v2 形式を要求</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>左右を入れ替える</translation>
    </message>
    <message>
        <source>Bridge dropouts for</source>
        <translation>途切れの補間時間</translation>
    </message>
    <message>
        <source>VRChat&apos;s address</source>
        <translation>VRChat のアドレス</translation>
    </message>
    <message>
        <source>Listening port</source>
        <translation>待ち受けポート</translation>
    </message>
    <message>
        <source>Send as</source>
        <translation>送信方式</translation>
    </message>
    <message>
        <source>Gaze moves</source>
        <translation>視線で動かすもの</translation>
    </message>
    <message>
        <source>Full detail for you</source>
        <translation>自分には高精度で表示</translation>
    </message>
    <message>
        <source>Blink for me</source>
        <translation>自動まばたき</translation>
    </message>
    <message>
        <source>While silent</source>
        <translation>黙っているとき</translation>
    </message>
    <message>
        <source>While speaking</source>
        <translation>話しているとき</translation>
    </message>
    <message>
        <source>Rise time</source>
        <translation>上昇時間</translation>
    </message>
    <message>
        <source>Fall time</source>
        <translation>下降時間</translation>
    </message>
    <message>
        <source>Irregularity</source>
        <translation>不規則さ</translation>
    </message>
    <message>
        <source>Shortest interval</source>
        <translation>最短の間隔</translation>
    </message>
    <message>
        <source>Longest interval</source>
        <translation>最長の間隔</translation>
    </message>
    <message>
        <source>Slow rate</source>
        <translation>低頻度のしきい値</translation>
    </message>
    <message>
        <source>Closing time</source>
        <translation>閉じる時間</translation>
    </message>
    <message>
        <source>Time shut</source>
        <translation>閉じている時間</translation>
    </message>
    <message>
        <source>Opening time</source>
        <translation>開く時間</translation>
    </message>
    <message>
        <source>Length variation</source>
        <translation>長さのばらつき</translation>
    </message>
    <message>
        <source>Double blinks</source>
        <translation>二連まばたき</translation>
    </message>
    <message>
        <source>Shortest double gap</source>
        <translation>二連の最短間隔</translation>
    </message>
    <message>
        <source>Longest double gap</source>
        <translation>二連の最長間隔</translation>
    </message>
    <message>
        <source>End of a phrase</source>
        <translation>話の区切り</translation>
    </message>
    <message>
        <source>Pull forward by</source>
        <translation>前倒しの範囲</translation>
    </message>
    <message>
        <source>Gap before a pull</source>
        <translation>前倒しまでの間隔</translation>
    </message>
    <message>
        <source>Your own blink</source>
        <translation>本物のまばたき判定</translation>
    </message>
    <message>
        <source>Hold for others</source>
        <translation>相手向けの保持時間</translation>
    </message>
    <message>
        <source>Hold from</source>
        <translation>保持を始める深さ</translation>
    </message>
    <message>
        <source>Held depth</source>
        <translation>保持する深さ</translation>
    </message>
    <message>
        <source>Voice level</source>
        <translation>声のしきい値</translation>
    </message>
    <message>
        <source>Voice lasts</source>
        <translation>声の有効時間</translation>
    </message>
    <message>
        <source>Jaw movement</source>
        <translation>あごの動き</translation>
    </message>
    <message>
        <source>Jaw lasts</source>
        <translation>あごの有効時間</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>目</translation>
    </message>
    <message>
        <source>Brows</source>
        <translation>眉</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>口</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>頭</translation>
    </message>
    <message>
        <source>Responsiveness</source>
        <translation>追従性</translation>
    </message>
    <message>
        <source>Speed cutoff</source>
        <translation>速度のカットオフ</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Blend time</source>
        <translation>ブレンド時間</translation>
    </message>
    <message>
        <source>Dead blend scale</source>
        <translation>デッドブレンド倍率</translation>
    </message>
    <message>
        <source>Large gap</source>
        <translation>大きな差のしきい値</translation>
    </message>
    <message>
        <source>Shortest half-life</source>
        <translation>最短の半減期</translation>
    </message>
    <message>
        <source>Longest half-life</source>
        <translation>最長の半減期</translation>
    </message>
    <message>
        <source>Fastest carry</source>
        <translation>引き継ぐ最大速度</translation>
    </message>
    <message>
        <source>Fastest blend</source>
        <translation>ブレンドの最大速度</translation>
    </message>
    <message>
        <source>Lid time</source>
        <translation>まぶたの切替時間</translation>
    </message>
    <message>
        <source>Idle motions</source>
        <translation>待機モーション</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>性格</translation>
    </message>
    <message>
        <source>Favourite side</source>
        <translation>よく使う側</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Pause between</source>
        <translation>しぐさの間隔</translation>
    </message>
    <message>
        <source>Link the eyes</source>
        <translation>両目を連動</translation>
    </message>
    <message>
        <source>Most range gain</source>
        <translation>可動域の最大倍率</translation>
    </message>
    <message>
        <source>Head rotation</source>
        <translation>頭の回転</translation>
    </message>
    <message>
        <source>Face meshes</source>
        <translation>顔のメッシュ</translation>
    </message>
    <message>
        <source>Shape names</source>
        <translation>シェイプ名の形式</translation>
    </message>
    <message>
        <source>Model file</source>
        <translation>モデルファイル</translation>
    </message>
    <message>
        <source>Corrected matches</source>
        <translation>修正した対応</translation>
    </message>
    <message>
        <source>Fitted calibration</source>
        <translation>最適化時の補正値</translation>
    </message>
    <message>
        <source>Lids, for others</source>
        <translation>まぶた（相手側）</translation>
    </message>
    <message>
        <source>Face, for others</source>
        <translation>顔（相手側）</translation>
    </message>
    <message>
        <source>Your own view</source>
        <translation>自分の表示</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語 (Language)</translation>
    </message>
    <message>
        <source>Guide seen</source>
        <translation>ガイド表示済み</translation>
    </message>
    <message>
        <source>Start minimised</source>
        <translation>最小化して起動</translation>
    </message>
    <message>
        <source>Close to the tray</source>
        <translation>閉じてもトレイに常駐</translation>
    </message>
    <message>
        <source>Hide addresses</source>
        <translation>アドレスを隠す</translation>
    </message>
    <message>
        <source>Preview sync rate</source>
        <translation>プレビューの同期頻度</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>不感帯</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>真顔の値</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>最大値</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Facewire decoder</source>
        <translation>Facewire デコーダー</translation>
    </message>
    <message>
        <source>Eye bones and shapes</source>
        <translation>目のボーンとシェイプ</translation>
    </message>
    <message>
        <source>Eye bones only</source>
        <translation>目のボーンのみ</translation>
    </message>
    <message>
        <source>Shapes only</source>
        <translation>シェイプのみ</translation>
    </message>
    <message>
        <source>When tracking is lost</source>
        <translation>顔を見失ったとき</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>しない</translation>
    </message>
    <message>
        <source>Dead blending</source>
        <translation>デッドブレンディング</translation>
    </message>
    <message>
        <source>Inertialization</source>
        <translation>慣性補間</translation>
    </message>
    <message>
        <source>Cross-fade</source>
        <translation>クロスフェード</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>即時に切り替え</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>ナチュラル</translation>
    </message>
    <message>
        <source>Lively</source>
        <translation>元気</translation>
    </message>
    <message>
        <source>Elegant</source>
        <translation>上品</translation>
    </message>
    <message>
        <source>Pure</source>
        <translation>清楚</translation>
    </message>
    <message>
        <source>Stylish</source>
        <translation>クール</translation>
    </message>
    <message>
        <source>Carefree</source>
        <translation>のんびり</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Chatting</source>
        <translation>雑談</translation>
    </message>
    <message>
        <source>Singing</source>
        <translation>歌</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読書</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Fine (recommended)</source>
        <translation>Fine（推奨）</translation>
    </message>
    <message>
        <source>Classic (fallback)</source>
        <translation>Classic（予備）</translation>
    </message>
    <message>
        <source>Leave it empty if the phone sends to this PC by itself.</source>
        <translation>スマホからこの PC へ直接送信する場合は空欄にします。</translation>
    </message>
    <message>
        <source>Fine shows other players more detail. Try Classic if Fine does not work on your avatar.</source>
        <translation>Fine は相手により細かい表情を届けます。アバターで動かない場合は Classic をお試しください。</translation>
    </message>
    <message>
        <source>&quot;Always&quot; helps with glasses or poor light.</source>
        <translation>眼鏡や暗い部屋では「常に」が役立ちます。</translation>
    </message>
    <message>
        <source>Remember the phone</source>
        <translation>スマホを記憶する</translation>
    </message>
    <message>
        <source>Last phone</source>
        <translation>前回のスマホ</translation>
    </message>
    <message>
        <source>Find VRChat</source>
        <translation>VRChat を自動検出</translation>
    </message>
    <message>
        <source>Automatic picks the best that each avatar takes.</source>
        <translation>「自動」はアバターごとに最適な方法を選びます。</translation>
    </message>
    <message>
        <source>Used until VRChat says which one your avatar has. Automatic knows what you exported.</source>
        <translation>アバターのレイアウトが VRChat から分かるまで使います。「自動」は書き出したものを使います。</translation>
    </message>
    <message>
        <source>Native face tracking</source>
        <translation>標準フェイストラッキング</translation>
    </message>
    <message>
        <source>Gaze and blink only</source>
        <translation>視線とまばたきのみ</translation>
    </message>
    <message>
        <source>VRCFaceTracking parameters</source>
        <translation>VRCFaceTracking パラメーター</translation>
    </message>
    <message>
        <source>Leave it at auto, unless VRChat runs on another device.</source>
        <translation>VRChat が別の機器で動いている場合を除き、auto のままにします。</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>笑顔</translation>
    </message>
    <message>
        <source>Even out Wi-Fi</source>
        <translation>Wi-Fi の乱れをならす</translation>
    </message>
    <message>
        <source>Sharpen for others</source>
        <translation>他の人向けの動き補正</translation>
    </message>
    <message>
        <source>Complete my blinks</source>
        <translation>まばたきを最後まで閉じる</translation>
    </message>
    <message>
        <source>Chosen shapes</source>
        <translation>選んだシェイプ</translation>
    </message>
    <message>
        <source>Last export</source>
        <translation>最後の書き出し</translation>
    </message>
    <message>
        <source>Show the cartoon</source>
        <translation>イラストの顔を表示</translation>
    </message>
    <message>
        <source>Share my settings</source>
        <translation>設定を共有する</translation>
    </message>
    <message>
        <source>Motions left out</source>
        <translation>使わないモーション</translation>
    </message>
    <message>
        <source>The mouth follows</source>
        <translation>口を動かすもの</translation>
    </message>
    <message>
        <source>Idle while AFK</source>
        <translation>AFK 中は待機</translation>
    </message>
    <message>
        <source>Hotkeys</source>
        <translation>ホットキー</translation>
    </message>
    <message>
        <source>Actions from</source>
        <translation>アクションの送信元</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>表情</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>Hold it for</source>
        <translation>続ける時間</translation>
    </message>
    <message>
        <source>Stays on</source>
        <translation>オンのままにする</translation>
    </message>
    <message>
        <source>Help my smile</source>
        <translation>笑顔の補助</translation>
    </message>
    <message>
        <source>Name in Unity</source>
        <translation>Unity での名前</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>トラッキング</translation>
    </message>
    <message>
        <source>Your voice</source>
        <translation>声</translation>
    </message>
    <message>
        <source>Both (hybrid)</source>
        <translation>両方（ハイブリッド）</translation>
    </message>
    <message>
        <source>Tracking app</source>
        <translation>トラッキングアプリ</translation>
    </message>
    <message>
        <source>Mouth tracker</source>
        <translation>口のトラッカー</translation>
    </message>
    <message>
        <source>Mouth tracker&apos;s port</source>
        <translation>口のトラッカーのポート</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>接続方法</translation>
    </message>
    <message>
        <source>Leave port 9001 free</source>
        <translation>ポート 9001 を空けておく</translation>
    </message>
    <message>
        <source>Port for actions</source>
        <translation>アクション用のポート</translation>
    </message>
    <message>
        <source>Send VMC to</source>
        <translation>VMC の送信先</translation>
    </message>
    <message>
        <source>Shapes to send</source>
        <translation>送るシェイプ</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Head and eyes</source>
        <translation>頭と目</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>ARKit&apos;s 52 shapes</source>
        <translation>ARKit の 52 シェイプ</translation>
    </message>
    <message>
        <source>Both kinds</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>VRM presets</source>
        <translation>VRM プリセット</translation>
    </message>
    <message>
        <source>The UDP port that frames arrive on. 0 is the app&apos;s usual one.</source>
        <translation>フレームを受信する UDP ポートです。0 でアプリの標準ポートを使います。</translation>
    </message>
    <message>
        <source>A second tracker for the mouth, such as Babble. Each drops out by itself.</source>
        <translation>Babble など、口だけに使う 2 つ目のトラッカーです。片方が止まっても、もう片方は動き続けます。</translation>
    </message>
    <message>
        <source>A further UDP port for that tracker. 0 is its usual one, or the receiving port if you set one.</source>
        <translation>そのトラッカー用の UDP ポートです。0 は通常のポートか、指定した受信ポートです。</translation>
    </message>
    <message>
        <source>What iFacialMocap and Facemotion3D are asked for. With auto it is text, and Face Motion v3 if no text comes.</source>
        <translation>iFacialMocap と Facemotion3D に要求する形式です。「自動」ではテキストを要求し、届かなければ Face Motion v3 を要求します。</translation>
    </message>
    <message>
        <source>How those two apps send. Try TCP on a network that loses UDP.</source>
        <translation>この 2 つのアプリの送信方法です。UDP が途切れるネットワークでは TCP を試してください。</translation>
    </message>
    <message>
        <source>While no phone is named and none streams, ask the one that streamed last.</source>
        <translation>スマホの指定がなく受信もない間は、前回のスマホに送信を依頼します。</translation>
    </message>
    <message>
        <source>The phone that streamed last. Facewire keeps it up to date.</source>
        <translation>前回受信したスマホです。Facewire が自動で更新します。</translation>
    </message>
    <message>
        <source>Ask iFacialMocap 1.1.8 or later for its v2 text. Both versions are always read.</source>
        <translation>iFacialMocap 1.1.8 以降に v2 形式を要求します。受信は常にどちらの形式にも対応しています。</translation>
    </message>
    <message>
        <source>Swap left and right, if a wink shows on the wrong side.</source>
        <translation>ウインクが反対側に出る場合に、左右を入れ替えます。</translation>
    </message>
    <message>
        <source>How long a dropout is bridged before the idle face takes over.</source>
        <translation>待機中の顔に切り替えるまで、途切れを補間する時間です。</translation>
    </message>
    <message>
        <source>Play frames evenly when Wi-Fi delivers them in bunches. It adds delay only while the link needs it.</source>
        <translation>Wi-Fi でフレームがまとめて届いても、均等に再生します。遅延は必要な間だけ加わります。</translation>
    </message>
    <message>
        <source>The UDP port that VRChat sends to. 0 turns listening off.</source>
        <translation>VRChat からの送信を受ける UDP ポートです。0 で待ち受けを止めます。</translation>
    </message>
    <message>
        <source>Leave that port to other OSC programs. VRChat then reaches Facewire through OSCQuery.</source>
        <translation>そのポートをほかの OSC ソフトに譲ります。VRChat は OSCQuery で Facewire を見つけます。</translation>
    </message>
    <message>
        <source>Find VRChat and its avatar with OSCQuery, and let VRChat find Facewire.</source>
        <translation>OSCQuery で VRChat とアバターを検出し、VRChat からも Facewire を検出できるようにします。</translation>
    </message>
    <message>
        <source>What the gaze moves. Choose one if the eyes turn twice as far as yours.</source>
        <translation>視線で何を動かすかを選びます。目が実際の 2 倍動く場合は片方にしてください。</translation>
    </message>
    <message>
        <source>Show yourself the unpacked face. Turn it off to see what other players see.</source>
        <translation>自分には圧縮前の表情を表示します。オフにすると相手と同じ見え方になります。</translation>
    </message>
    <message>
        <source>Makes up for the decoder&apos;s smoothing, so that other players see your speech at full size. 0 is off.</source>
        <translation>デコーダーの平滑化を補い、他のプレイヤーにも口の動きが本来の大きさで見えるようにします。0 でオフです。</translation>
    </message>
    <message>
        <source>Blinks a minute while silent.</source>
        <translation>黙っているときの 1 分あたりの回数です。</translation>
    </message>
    <message>
        <source>Blinks a minute while speaking.</source>
        <translation>話しているときの 1 分あたりの回数です。</translation>
    </message>
    <message>
        <source>How long the rate takes to rise to the speaking one.</source>
        <translation>話しているときの頻度に上がるまでの時間です。</translation>
    </message>
    <message>
        <source>How long the rate takes to fall back.</source>
        <translation>元の頻度に戻るまでの時間です。</translation>
    </message>
    <message>
        <source>How irregular the intervals are. 0 is clockwork.</source>
        <translation>間隔の不規則さです。0 で等間隔になります。</translation>
    </message>
    <message>
        <source>The shortest time from one blink&apos;s start to the next.</source>
        <translation>まばたきの開始から次の開始までの最短時間です。</translation>
    </message>
    <message>
        <source>The longest time from one blink&apos;s start to the next.</source>
        <translation>まばたきの開始から次の開始までの最長時間です。</translation>
    </message>
    <message>
        <source>Below this rate, the longest time grows with the mean.</source>
        <translation>この頻度を下回ると、最長の間隔も平均に合わせて長くなります。</translation>
    </message>
    <message>
        <source>How long the lids take to close.</source>
        <translation>まぶたが閉じるまでの時間です。</translation>
    </message>
    <message>
        <source>How long the lids stay shut.</source>
        <translation>まぶたを閉じている時間です。</translation>
    </message>
    <message>
        <source>How long the lids take to open.</source>
        <translation>まぶたが開くまでの時間です。</translation>
    </message>
    <message>
        <source>How much one blink&apos;s length may differ from the usual.</source>
        <translation>1 回ごとの長さのばらつきです。</translation>
    </message>
    <message>
        <source>The chance that a second blink follows at once.</source>
        <translation>続けてもう 1 回まばたきする確率です。</translation>
    </message>
    <message>
        <source>The shortest pause within a double blink.</source>
        <translation>二連まばたきの間の最短時間です。</translation>
    </message>
    <message>
        <source>The longest pause within a double blink.</source>
        <translation>二連まばたきの間の最長時間です。</translation>
    </message>
    <message>
        <source>The silence that ends a phrase.</source>
        <translation>話の区切りとみなす無音の長さです。</translation>
    </message>
    <message>
        <source>A blink due this soon is pulled to the end of the phrase. 0 turns that off.</source>
        <translation>この時間内に予定されたまばたきを、話の区切りに前倒しします。0 でオフです。</translation>
    </message>
    <message>
        <source>No blink is pulled forward this soon after the last.</source>
        <translation>前回からこの時間内は前倒ししません。</translation>
    </message>
    <message>
        <source>How far a lid must close from rest to count as your own blink.</source>
        <translation>真顔からどれだけ閉じたら本物のまばたきとみなすかです。</translation>
    </message>
    <message>
        <source>How long a blink is held for other players, so that VRChat&apos;s slow sync catches it. 0 turns that off.</source>
        <translation>VRChat の遅い同期でも届くよう、相手向けにまばたきを保持する時間です。0 でオフです。</translation>
    </message>
    <message>
        <source>How far a lid must close to be held for other players.</source>
        <translation>どれだけ閉じたら相手向けに保持するかです。</translation>
    </message>
    <message>
        <source>A held blink closes at least this far.</source>
        <translation>保持するまばたきは、少なくともここまで閉じます。</translation>
    </message>
    <message>
        <source>The microphone level in VRChat that counts as speech.</source>
        <translation>発話とみなす VRChat のマイク音量です。</translation>
    </message>
    <message>
        <source>How long VRChat&apos;s last word on your voice is believed.</source>
        <translation>VRChat から届いた音声状態を有効とする時間です。</translation>
    </message>
    <message>
        <source>The jaw movement that counts as speech when there is no voice.</source>
        <translation>音声がないときに発話とみなす、あごの動きの量です。</translation>
    </message>
    <message>
        <source>How long one such movement counts.</source>
        <translation>その動き 1 回を発話とみなす時間です。</translation>
    </message>
    <message>
        <source>Smoothing of lids and gaze. 0 is off.</source>
        <translation>まぶたと視線のスムージングです。0 でオフです。</translation>
    </message>
    <message>
        <source>Smoothing of the brows. 0 is off.</source>
        <translation>眉のスムージングです。0 でオフです。</translation>
    </message>
    <message>
        <source>Smoothing of mouth, jaw, cheeks and nose. 0 is off.</source>
        <translation>口、あご、頬、鼻のスムージングです。0 でオフです。</translation>
    </message>
    <message>
        <source>Smoothing of the head&apos;s turn. 0 is off.</source>
        <translation>頭の向きのスムージングです。0 でオフです。</translation>
    </message>
    <message>
        <source>How readily smoothing lets go when you move fast.</source>
        <translation>速く動いたときに、スムージングをどれだけ弱めるかです。</translation>
    </message>
    <message>
        <source>How quickly smoothing notices that you move.</source>
        <translation>動き出しを検知する速さです。</translation>
    </message>
    <message>
        <source>How the face passes between tracked and idle. With auto the size of the gap decides.</source>
        <translation>トラッキングと待機の切り替え方です。「自動」では表情の差の大きさで決めます。</translation>
    </message>
    <message>
        <source>How long a blend takes.</source>
        <translation>切り替えにかける時間です。</translation>
    </message>
    <message>
        <source>Dead blending feels slower, so its time is multiplied by this.</source>
        <translation>デッドブレンディングは遅く感じるため、時間にこの値を掛けます。</translation>
    </message>
    <message>
        <source>From this gap on, auto uses dead blending.</source>
        <translation>差がこの値以上のとき、「自動」はデッドブレンディングを使います。</translation>
    </message>
    <message>
        <source>The shortest half-life of the movement carried into a dropout or a dead blend.</source>
        <translation>途切れやデッドブレンドに引き継ぐ動きの、最短の半減期です。</translation>
    </message>
    <message>
        <source>The longest half-life of the movement carried into a dead blend.</source>
        <translation>デッドブレンドに引き継ぐ動きの、最長の半減期です。</translation>
    </message>
    <message>
        <source>The fastest movement that is carried on.</source>
        <translation>引き継ぐ動きの最大速度です。</translation>
    </message>
    <message>
        <source>The fastest that a blend moves a shape.</source>
        <translation>ブレンドがシェイプを動かす最大速度です。自分でより速く動かした場合は除きます。</translation>
    </message>
    <message>
        <source>How long the lids take to pass over. They are left out of the blend.</source>
        <translation>まぶたの切り替え時間です。まぶたはブレンドの対象外です。</translation>
    </message>
    <message>
        <source>Play idle motions while the face is lost. The blink goes on without them.</source>
        <translation>顔を見失っている間、待機モーションを再生します。オフでもまばたきは続きます。</translation>
    </message>
    <message>
        <source>The side that winks and smirks favour.</source>
        <translation>ウインクやにやり顔で使う側です。</translation>
    </message>
    <message>
        <source>The size of the idle motions.</source>
        <translation>待機モーションの大きさです。</translation>
    </message>
    <message>
        <source>The mean pause between glances, smiles and other fidgets.</source>
        <translation>ちら見やほほえみなど、しぐさの平均間隔です。</translation>
    </message>
    <message>
        <source>Show the idle face while VRChat has you as AFK. Off keeps tracking you.</source>
        <translation>VRChat で AFK の間は待機中の顔を表示します。オフにするとトラッキングを続けます。</translation>
    </message>
    <message>
        <source>Sends your finished face as VMC to other programs, such as localhost:39539.</source>
        <translation>仕上がった顔を VMC でほかのソフトへ送ります。例: localhost:39539</translation>
    </message>
    <message>
        <source>Choose presets for a model without ARKit&apos;s 52 shapes. A model that has both kinds would show both at once.</source>
        <translation>ARKit の 52 シェイプがないモデルではプリセットを選びます。両方を持つモデルに両方を送ると、二重に動きます。</translation>
    </message>
    <message>
        <source>The spelling: JawOpen and A for VRM 0, or jawOpen and aa for VRM 1.</source>
        <translation>名前の書き方です。VRM 0 は JawOpen と A、VRM 1 は jawOpen と aa です。</translation>
    </message>
    <message>
        <source>Also turn the head and the eyes. It distorts the model in some programs.</source>
        <translation>頭と目の向きも送ります。ソフトによってはモデルがゆがみます。</translation>
    </message>
    <message>
        <source>Swap left and right in what is sent as VMC.</source>
        <translation>VMC で送る顔の左右を入れ替えます。</translation>
    </message>
    <message>
        <source>The expression that this movement brings.</source>
        <translation>この動きで表示する表情です。</translation>
    </message>
    <message>
        <source>One of the avatar&apos;s own parameters to set meanwhile, such as Ears or Outfit=3.</source>
        <translation>その間に設定するアバター自身のパラメーターです。例: Ears、Outfit=3</translation>
    </message>
    <message>
        <source>How strong the movement must be.</source>
        <translation>必要な動きの強さです。</translation>
    </message>
    <message>
        <source>How long you must hold it.</source>
        <translation>動きを続ける必要がある時間です。</translation>
    </message>
    <message>
        <source>Stay on until you make the movement again.</source>
        <translation>もう一度その動きをするまでオンのままにします。</translation>
    </message>
    <message>
        <source>Your hotkeys and their actions, as the window writes them.</source>
        <translation>ホットキーとそのアクションです。ウィンドウが書き込みます。</translation>
    </message>
    <message>
        <source>The address of one other device that may send actions over OSC.</source>
        <translation>OSC でアクションを送ってよい、ほかの端末 1 台のアドレスです。</translation>
    </message>
    <message>
        <source>A UDP port that takes only actions. 0 turns it off.</source>
        <translation>アクションだけを受け付ける UDP ポートです。0 でオフになります。</translation>
    </message>
    <message>
        <source>Multiplies the shape.</source>
        <translation>シェイプの値に掛ける倍率です。</translation>
    </message>
    <message>
        <source>The shape stays 0 up to here.</source>
        <translation>この値まではシェイプを 0 のままにします。</translation>
    </message>
    <message>
        <source>How much is shown for how much you do, as points such as 0:0 0.25:0.6 1:1.</source>
        <translation>実際の動きに対して表示する量を、0:0 0.25:0.6 1:1 のような点で表します。</translation>
    </message>
    <message>
        <source>The shape never goes beyond this.</source>
        <translation>シェイプはこの値を超えません。</translation>
    </message>
    <message>
        <source>Move both eyes&apos; lids together. You cannot wink then.</source>
        <translation>両目のまぶたを一緒に動かします。ウインクはできなくなります。</translation>
    </message>
    <message>
        <source>The most that a learnt range may magnify a shape.</source>
        <translation>記録した可動域でシェイプを拡大する倍率の上限です。</translation>
    </message>
    <message>
        <source>Lets a small smile be magnified this many times more. Capturing your range sets it.</source>
        <translation>小さな笑顔を、さらにこの倍率まで強調できるようにします。可動域を記録すると設定されます。</translation>
    </message>
    <message>
        <source>The shape&apos;s value on your resting face.</source>
        <translation>真顔のときのシェイプの値です。</translation>
    </message>
    <message>
        <source>The most that you reach.</source>
        <translation>あなたが出せる最大の値です。</translation>
    </message>
    <message>
        <source>The angle when you look ahead.</source>
        <translation>正面を向いたときの角度です。</translation>
    </message>
    <message>
        <source>The paths of the meshes that have the face shapes, separated by semicolons.</source>
        <translation>顔のシェイプを持つメッシュのパスです。複数あるときはセミコロンで区切ります。</translation>
    </message>
    <message>
        <source>How the meshes spell the shapes.</source>
        <translation>メッシュでのシェイプ名の書き方です。</translation>
    </message>
    <message>
        <source>Your corrections to the names found in the model, as the window writes them.</source>
        <translation>モデルから見つけた名前への修正です。ウィンドウが書き込みます。</translation>
    </message>
    <message>
        <source>The blendshapes that you chose for the face&apos;s moves, as the window writes them.</source>
        <translation>顔の動きごとに選んだブレンドシェイプです。ウィンドウが書き込みます。</translation>
    </message>
    <message>
        <source>Which calibration a layout was last fitted to.</source>
        <translation>最後にレイアウトを最適化したときのキャリブレーションです。</translation>
    </message>
    <message>
        <source>The exported decoder&apos;s smoothing of the lids, for other players.</source>
        <translation>書き出すデコーダーでの、相手から見たまぶたのスムージングです。</translation>
    </message>
    <message>
        <source>Its smoothing of the rest of the face, for other players.</source>
        <translation>相手から見た、まぶた以外のスムージングです。</translation>
    </message>
    <message>
        <source>Its smoothing of your own view.</source>
        <translation>自分の表示のスムージングです。</translation>
    </message>
    <message>
        <source>The window&apos;s language.</source>
        <translation>ウィンドウの言語です。日本語は AI モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>The first-run guide has been seen.</source>
        <translation>初回ガイドを表示済みかどうかです。</translation>
    </message>
    <message>
        <source>Start in the tray.</source>
        <translation>トレイに入った状態で起動します。</translation>
    </message>
    <message>
        <source>Keep running in the tray when the window is closed.</source>
        <translation>ウィンドウを閉じても、トレイで動作を続けます。</translation>
    </message>
    <message>
        <source>Hide network addresses, for when the window is on stream.</source>
        <translation>ウィンドウを配信に映すときのために、ネットワークアドレスを隠します。</translation>
    </message>
    <message>
        <source>Show the cartoon in the window, in place of your own avatar.</source>
        <translation>自分のアバターの代わりに、イラストの顔をウィンドウに表示します。</translation>
    </message>
    <message>
        <source>The sync rate that the &quot;Others see&quot; face assumes.</source>
        <translation>「相手の見え方」で想定する同期の頻度です。</translation>
    </message>
    <message>
        <source>Automatic lets your voice open a mouth that has only vowels, and tracks one that has ARKit&apos;s shapes. With both, your voice opens any mouth while you speak. Tracking keeps the smile and the rest.</source>
        <translation>「自動」では、母音のシェイプしかない口は声で開き、ARKit のシェイプがある口はトラッキングで動かします。「両方」では、どの口も話している間は声で開きます。笑顔などはトラッキングのままです。</translation>
    </message>
    <message>
        <source>Shut your own blinks fully. Trackers report most of them as partly open.</source>
        <translation>自分のまばたきを最後まで閉じます。トラッカーは多くのまばたきを半開きとして伝えます。</translation>
    </message>
    <message>
        <source>Expressiveness</source>
        <translation>表情の大きさ</translation>
    </message>
    <message>
        <source>How large all your expressions are. Blinks and gaze stay as they are.</source>
        <translation>表情全体の大きさです。まばたきと視線は変わりません。</translation>
    </message>
    <message>
        <source>Even out the sides</source>
        <translation>左右をそろえる</translation>
    </message>
    <message>
        <source>How alike the two sides of your lids and mouth are made. You can still wink.</source>
        <translation>まぶたと口の左右をどれだけそろえるかです。ウインクはできます。</translation>
    </message>
    <message>
        <source>Settings in use</source>
        <translation>使用中の設定</translation>
    </message>
    <message>
        <source>Whose settings are in use. It follows the avatar that you wear.</source>
        <translation>どのアバターの設定を使うかです。着ているアバターに合わせて切り替わります。</translation>
    </message>
    <message>
        <source>Use your shared settings and motions, except where this avatar has its own.</source>
        <translation>このアバター専用のものがない項目には、共通の設定とモーションを使います。</translation>
    </message>
    <message>
        <source>The files among your shared motions that this avatar does without.</source>
        <translation>共通のモーションのうち、このアバターでは使わないファイルです。</translation>
    </message>
    <message>
        <source>The app that tracks your face. With auto it is whichever phone streams.</source>
        <translation>顔をトラッキングするアプリです。自動では、送信してきたスマホを使います。</translation>
    </message>
    <message>
        <source>Pass tracking on to</source>
        <translation>受信データの転送先</translation>
    </message>
    <message>
        <source>Passes the tracker&apos;s own data on to other programs, each as HOST:PORT.</source>
        <translation>トラッカーのデータをそのままほかのソフトへ転送します。ホスト:ポート の形で入力します。</translation>
    </message>
    <message>
        <source>Follow my avatar</source>
        <translation>アバターに合わせる</translation>
    </message>
    <message>
        <source>Keep settings for each avatar, and switch to them when the avatar changes.</source>
        <translation>アバターごとに設定を保存し、アバターを変えると切り替えます。</translation>
    </message>
    <message>
        <source>Export to send</source>
        <translation>送信する書き出し</translation>
    </message>
    <message>
        <source>The manner of the idle motions. It also sets the blink rates, unless you have tuned them.</source>
        <translation>待機モーションの雰囲気です。自分で調整していなければ、まばたきの回数も変わります。</translation>
    </message>
    <message>
        <source>What you are doing. It brings motions, and blink rates unless you have tuned them.</source>
        <translation>いま何をしているか。モーションが変わり、自分で調整していなければまばたきの回数も変わります。</translation>
    </message>
    <message>
        <source>How long a held emote or extra shape takes to come and to go.</source>
        <translation>ホールドしたエモートや追加シェイプが現れるまで、また消えるまでの時間です。</translation>
    </message>
    <message>
        <source>Let my face set off my avatar&apos;s expressions</source>
        <translation>顔の動きでアバターの表情を出す</translation>
    </message>
    <message>
        <source>Laughing, frowning, surprise and a wink each bring the expression that suits them.</source>
        <translation>笑う、顔をしかめる、驚く、ウインクするの各動きで、それに合う表情が出ます。</translation>
    </message>
    <message>
        <source>Ignore what the tracker says of this shape.</source>
        <translation>このシェイプについて、トラッカーの値を無視します。</translation>
    </message>
    <message>
        <source>Detail for others</source>
        <translation>相手に見える細かさ</translation>
    </message>
    <message>
        <source>Avatar&apos;s name</source>
        <translation>アバターの名前</translation>
    </message>
    <message>
        <source>What the list of your avatars calls it.</source>
        <translation>アバターの一覧に表示する名前です。</translation>
    </message>
    <message>
        <source>Turn the avatar&apos;s head with yours, for desktop mode. It needs a new export, and some more synced bits.</source>
        <translation>デスクトップモード用に、アバターの頭をあなたの頭に合わせて動かします。書き出し直しが必要で、同期ビットが少し増えます。</translation>
    </message>
    <message>
        <source>Make missing shapes</source>
        <translation>足りないシェイプを作る</translation>
    </message>
    <message>
        <source>Make the shapes that your avatar lacks, such as a smirk. A small script in the package adds them when you upload.</source>
        <translation>片側だけの笑顔など、アバターにないシェイプを作ります。パッケージ内の小さなスクリプトが、アップロード時に追加します。</translation>
    </message>
    <message>
        <source>The avatar&apos;s scene, prefab, package or model, to work out its face from instead.</source>
        <translation>代わりに顔を調べるための、アバターのシーン、プレハブ、パッケージ、またはモデル。</translation>
    </message>
    <message>
        <source>Avatar in the file</source>
        <translation>ファイル内のアバター</translation>
    </message>
    <message>
        <source>The avatar&apos;s name, if its scene or package holds several.</source>
        <translation>シーンやパッケージに複数のアバターがあるときの、使うアバターの名前。</translation>
    </message>
    <message>
        <source>Quest version</source>
        <translation>Quest 版</translation>
    </message>
    <message>
        <source>The file of the avatar&apos;s Quest version, or none. If empty, one that is named like the avatar&apos;s file is found by itself.</source>
        <translation>アバターの Quest 版のファイル、または none。空欄なら、アバターのファイルと同じ名前のものを自動で探します。</translation>
    </message>
    <message>
        <source>Quest version in the file</source>
        <translation>ファイル内の Quest 版</translation>
    </message>
    <message>
        <source>The Quest version&apos;s name, if its scene or package holds several.</source>
        <translation>シーンやパッケージに複数のアバターがある場合の、Quest 版の名前です。</translation>
    </message>
    <message>
        <source>Id of the model file</source>
        <translation>モデルファイルの ID</translation>
    </message>
    <message>
        <source>What Facewire knows the avatar&apos;s file by, after it has moved.</source>
        <translation>アバターのファイルが移動しても Facewire が見分けるための ID です。</translation>
    </message>
    <message>
        <source>Only these meshes</source>
        <translation>使うメッシュ</translation>
    </message>
    <message>
        <source>The meshes of the model file to export for, separated by semicolons. If it is empty, Facewire finds them.</source>
        <translation>書き出しの対象にするモデルファイルのメッシュを、セミコロンで区切って指定します。空のときは Facewire が探します。</translation>
    </message>
    <message>
        <source>Edited expressions</source>
        <translation>編集した表情</translation>
    </message>
    <message>
        <source>The expressions that you made, renamed or deleted, as the window writes them.</source>
        <translation>作成、名前変更、削除した表情です。ウィンドウが書き込みます。</translation>
    </message>
    <message>
        <source>The layout of this avatar&apos;s current export.</source>
        <translation>このアバターの現在の書き出しのレイアウトです。</translation>
    </message>
    <message>
        <source>Exports</source>
        <translation>書き出しの履歴</translation>
    </message>
    <message>
        <source>This avatar&apos;s exports and their dates, as Facewire writes them.</source>
        <translation>このアバターの書き出しとその日時です。Facewire が記録します。</translation>
    </message>
    <message>
        <source>Worn export</source>
        <translation>着ている書き出し</translation>
    </message>
    <message>
        <source>The export that you wear, for when VRChat does not say.</source>
        <translation>VRChat から分からないときに、着ているものとして扱う書き出しです。</translation>
    </message>
    <message>
        <source>What sets this avatar&apos;s package and its folder in Unity apart. With auto it is the avatar&apos;s name at its first export.</source>
        <translation>このアバターのパッケージと Unity 内のフォルダーを区別する名前です。auto では、最初に書き出したときのアバターの名前を使います。</translation>
    </message>
    <message>
        <source>How far the avatar opens and shapes its mouth.</source>
        <translation>アバターの口の開きと形の大きさです。</translation>
    </message>
    <message>
        <source>How far the avatar smiles and frowns.</source>
        <translation>アバターの笑顔と、口角の下がりの大きさです。</translation>
    </message>
    <message>
        <source>How far the avatar moves its brows.</source>
        <translation>アバターの眉の動きの大きさです。</translation>
    </message>
    <message>
        <source>How far the avatar squints and widens its eyes. A blink always closes fully.</source>
        <translation>アバターが目を細めたり見開いたりする大きさです。まばたきは常に閉じきります。</translation>
    </message>
    <message>
        <source>The strength of this one move of the avatar. 0 turns it off.</source>
        <translation>この動きだけの強さです。0 でオフになります。</translation>
    </message>
    <message>
        <source>Face window</source>
        <translation>顔ウィンドウ</translation>
    </message>
    <message>
        <source>Show your face in a window of its own, which OBS can capture.</source>
        <translation>OBS でキャプチャできる専用ウィンドウに顔を表示します。</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>マゼンタ</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The colour behind the face.</source>
        <translation>顔の後ろの色です。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>The face window&apos;s width, in pixels.</source>
        <translation>顔ウィンドウの幅（ピクセル）です。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>The face window&apos;s height, in pixels.</source>
        <translation>顔ウィンドウの高さ（ピクセル）です。</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>How large the face is in its window.</source>
        <translation>顔ウィンドウでの顔の大きさです。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>左右の向き</translation>
    </message>
    <message>
        <source>How far it is turned to the right there.</source>
        <translation>顔ウィンドウで顔を右に向ける角度です。</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>上下の向き</translation>
    </message>
    <message>
        <source>How far it is seen from above there.</source>
        <translation>顔ウィンドウで顔を見下ろす角度です。</translation>
    </message>
    <message>
        <source>Use VRChat&apos;s own face tracking</source>
        <translation>VRChat標準のフェイストラッキングを使う</translation>
    </message>
    <message>
        <source>The face then takes at most 4 synced bits, and also works with VRCFaceTracking and Selfie Expression. It needs VRChat&apos;s SDK 3.10.6. VRChat does not say how smoothly others see it, and it gets coarser with distance.</source>
        <translation>顔に使う同期ビットが最大4ビットになり、VRCFaceTrackingやSelfie Expressionでも動きます。VRChat SDK 3.10.6が必要です。他の人にどれほど滑らかに見えるかは公表されておらず、離れるほど粗くなります。</translation>
    </message>
</context>
<context>
    <name>facewire::Ui</name>
    <message>
        <source>Export the package</source>
        <translation>パッケージを書き出す</translation>
    </message>
    <message>
        <source>Unity package</source>
        <translation>Unity パッケージ</translation>
    </message>
    <message>
        <source>Export as…</source>
        <translation>保存先を選んで書き出す…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>書き出し中…</translation>
    </message>
    <message>
        <source>The package was not exported</source>
        <translation>パッケージを書き出せませんでした</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>書き出しました</translation>
    </message>
    <message>
        <source>Show in its folder</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>Open your avatar&apos;s Unity project, and double-click the file to import it.</source>
        <translation>アバターの Unity プロジェクトを開き、ファイルをダブルクリックしてインポートします。</translation>
    </message>
    <message>
        <source>In VRChat, wear the avatar and choose Options &gt; OSC &gt; Reset Config.</source>
        <translation>VRChat でアバターを着て、Options &gt; OSC &gt; Reset Config を選んでください。</translation>
    </message>
    <message>
        <source>One guided minute. Other players then see your expressions more exactly.</source>
        <translation>案内に沿って 1 分間。表情がより正確に相手へ伝わります。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>It still works. For the most detail, fit, export and upload again.</source>
        <translation>このままでも動きます。精度を上げるには、最適化・書き出し・アップロードをやり直してください。</translation>
    </message>
    <message>
        <source>Talk as you do on stream</source>
        <translation>配信のときのように話してください</translation>
    </message>
    <message>
        <source>Smile and laugh, a little and a lot</source>
        <translation>小さく、大きく、笑ってください</translation>
    </message>
    <message>
        <source>Frown, pout, and look surprised</source>
        <translation>しかめ面、ふくれ顔、驚いた顔をしてください</translation>
    </message>
    <message>
        <source>Look around, blink and wink</source>
        <translation>周りを見て、まばたきやウインクをしてください</translation>
    </message>
    <message>
        <source>Talk again, with all your favourite faces</source>
        <translation>好きな表情を交えて、もう一度話してください</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>最適化中…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>モデルを読み込み中…</translation>
    </message>
    <message>
        <source>The model could not be used</source>
        <translation>このモデルは使えません</translation>
    </message>
    <message>
        <source>%1 of 52 shapes found</source>
        <translation>52 個中 %1 個のシェイプが見つかりました</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>見つからないもの: %1</translation>
    </message>
    <message>
        <source>Correct the matches</source>
        <translation>対応を修正</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Choose the blendshape that shows each shape.</source>
        <translation>各シェイプに使うブレンドシェイプを選びます。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（なし）</translation>
    </message>
    <message>
        <source>Relax your face and look at your screen</source>
        <translation>力を抜いて画面を見てください</translation>
    </message>
    <message>
        <source>The capture did not work</source>
        <translation>記録できませんでした</translation>
    </message>
    <message>
        <source>Open your mouth wide and raise your brows</source>
        <translation>口を大きく開け、眉を上げてください</translation>
    </message>
    <message>
        <source>Smile as wide as you can</source>
        <translation>思いきり笑ってください</translation>
    </message>
    <message>
        <source>Frown, and wrinkle your nose</source>
        <translation>顔をしかめ、鼻にしわを寄せてください</translation>
    </message>
    <message>
        <source>Pucker your lips, then puff your cheeks</source>
        <translation>口をすぼめてから、頬をふくらませてください</translation>
    </message>
    <message>
        <source>Shut your eyes for a moment</source>
        <translation>少しの間、目を閉じてください</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>This needs your own face</source>
        <translation>ご自身の顔が必要です</translation>
    </message>
    <message>
        <source>That value cannot be used</source>
        <translation>この値は使えません</translation>
    </message>
    <message>
        <source>The log has the rest.</source>
        <translation>続きはログにあります。</translation>
    </message>
    <message>
        <source>Part of a file could not be used</source>
        <translation>ファイルの一部を読み込めませんでした</translation>
    </message>
    <message>
        <source>Synced bits</source>
        <translation>同期ビット数</translation>
    </message>
    <message>
        <source>Test pattern</source>
        <translation>テストパターン</translation>
    </message>
    <message>
        <source>Moves each shape in turn. Watch in a VRChat mirror.</source>
        <translation>シェイプを順に動かします。VRChat の鏡で確認してください。</translation>
    </message>
    <message>
        <source>Avatar</source>
        <translation>アバター</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>ナチュラル</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>会話</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>聞き役</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読書</translation>
    </message>
    <message>
        <source>Lids</source>
        <translation>まぶた</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>発話</translation>
    </message>
    <message>
        <source>Measured: %1 BPM</source>
        <translation>実測: %1 BPM</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>計測中…</translation>
    </message>
    <message>
        <source>Aiming at %1 BPM</source>
        <translation>目標 %1 BPM</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>まばたき</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>スマホ</translation>
    </message>
    <message>
        <source>Close only your left eye. The faces work like a mirror, so the eye on the left should close. If the other one does, swap the sides.</source>
        <translation>左目だけを閉じてください。表示は鏡と同じ向きなので、左側の目が閉じれば正常です。反対の目が閉じる場合は左右を入れ替えます。</translation>
    </message>
    <message>
        <source>Waiting for a wink…</source>
        <translation>ウインクを待っています…</translation>
    </message>
    <message>
        <source>Facewire sees your left eye closed</source>
        <translation>左目が閉じたと認識しました</translation>
    </message>
    <message>
        <source>Facewire sees your right eye closed</source>
        <translation>右目が閉じたと認識しました</translation>
    </message>
    <message>
        <source>If it was your left, swap the sides.</source>
        <translation>閉じたのが左目なら、左右を入れ替えてください。</translation>
    </message>
    <message>
        <source>OSC is how VRChat lets other programs move your avatar. You turn it on once.</source>
        <translation>OSC は、他のアプリからアバターを動かすための VRChat の機能です。一度オンにするだけで使えます。</translation>
    </message>
    <message>
        <source>In VRChat, open the Action Menu: press R, or hold the menu button.</source>
        <translation>VRChat でアクションメニューを開きます（R キー、またはメニューボタン長押し）。</translation>
    </message>
    <message>
        <source>Choose Options &gt; OSC, and turn on Enabled.</source>
        <translation>Options &gt; OSC を選び、Enabled をオンにします。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>ガイドをスキップ</translation>
    </message>
    <message>
        <source>Wink to check the sides</source>
        <translation>ウインクで左右を確認する</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>キャリブレーションする</translation>
    </message>
    <message>
        <source>Turn on OSC in VRChat</source>
        <translation>VRChat で OSC をオンにする</translation>
    </message>
    <message>
        <source>Set up your avatar</source>
        <translation>アバターを準備する</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>ステップ %1 / %2</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Welcome to Facewire</source>
        <translation>Facewire へようこそ</translation>
    </message>
    <message>
        <source>Emotes: played when you ask</source>
        <translation>エモート: 好きなときに再生</translation>
    </message>
    <message>
        <source>Fidgets: now and then while idle</source>
        <translation>しぐさ: 待機中にときどき再生</translation>
    </message>
    <message>
        <source>Loops: all the time while idle</source>
        <translation>ループ: 待機中ずっと再生</translation>
    </message>
    <message>
        <source>Nod</source>
        <translation>うなずく</translation>
    </message>
    <message>
        <source>Pout</source>
        <translation>ふくれる</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>首を振る</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>ほほえむ</translation>
    </message>
    <message>
        <source>Smirk</source>
        <translation>にやり</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>驚く</translation>
    </message>
    <message>
        <source>Wink</source>
        <translation>ウインク</translation>
    </message>
    <message>
        <source>Brows</source>
        <translation>眉</translation>
    </message>
    <message>
        <source>Glance</source>
        <translation>ちらり</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>ゆらゆら</translation>
    </message>
    <message>
        <source>Read the chat</source>
        <translation>コメントを読む</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>読む</translation>
    </message>
    <message>
        <source>Feel the song</source>
        <translation>曲に浸る</translation>
    </message>
    <message>
        <source>Play a motion</source>
        <translation>モーションを再生</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Open my motions</source>
        <translation>フォルダーを開く</translation>
    </message>
    <message>
        <source>The motion was not saved</source>
        <translation>モーションを保存できませんでした</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 として保存しました</translation>
    </message>
    <message>
        <source>Act it out</source>
        <translation>演じてください</translation>
    </message>
    <message>
        <source>Record a motion of your own</source>
        <translation>自分のモーションを記録</translation>
    </message>
    <message>
        <source>Its name, such as giggle</source>
        <translation>名前（例: くすくす）</translation>
    </message>
    <message>
        <source>When it plays</source>
        <translation>再生するタイミング</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>Reset this page</source>
        <translation>このページをリセット</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>詳細設定</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>ログイン時に起動</translation>
    </message>
    <message>
        <source>That could not be changed</source>
        <translation>変更できませんでした</translation>
    </message>
    <message>
        <source>Open Facewire when you sign in to this PC.</source>
        <translation>この PC にサインインしたときに Facewire を開きます。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>It includes your network addresses, unless you hide them first.</source>
        <translation>「アドレスを隠す」がオフのため、ネットワークアドレスが含まれます。</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>診断情報をコピー</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>ログを開く</translation>
    </message>
    <message>
        <source>Facewire %1. Free software under the MIT licence, made with Qt.</source>
        <translation>Facewire %1。MIT ライセンスのフリーソフトウェアで、Qt を使用しています。</translation>
    </message>
    <message>
        <source>The Japanese text is model-translated.</source>
        <translation>日本語は AI モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Every change applies at once and is saved by itself.</source>
        <translation>変更はすぐに反映され、自動で保存されます。</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>キャリブレーション</translation>
    </message>
    <message>
        <source>Make one movement stronger, calmer or silent.</source>
        <translation>動きを 1 つずつ、強めたり抑えたり止めたりできます。</translation>
    </message>
    <message>
        <source>Search the 52 shapes</source>
        <translation>52 個のシェイプを検索</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>目</translation>
    </message>
    <message>
        <source>Jaw and tongue</source>
        <translation>あごと舌</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>口</translation>
    </message>
    <message>
        <source>Cheeks and nose</source>
        <translation>頬と鼻</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>スムージング</translation>
    </message>
    <message>
        <source>When tracking drops and returns</source>
        <translation>顔を見失ったとき・戻ったとき</translation>
    </message>
    <message>
        <source>Smoothed</source>
        <translation>スムージング後</translation>
    </message>
    <message>
        <source>After each upload, choose Options &gt; OSC &gt; Reset Config in VRChat.</source>
        <translation>アップロードのたびに、VRChat で Options &gt; OSC &gt; Reset Config を選びます。</translation>
    </message>
    <message>
        <source>Time between blinks</source>
        <translation>まばたきの間隔</translation>
    </message>
    <message>
        <source>Your own (%1)</source>
        <translation>自分用（%1）</translation>
    </message>
    <message>
        <source>Back to the default</source>
        <translation>初期値に戻す</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/秒</translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation>%1 フレーム/秒</translation>
    </message>
    <message>
        <source>Cannot receive</source>
        <translation>受信できません</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>接続待ち</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Playback ended</source>
        <translation>再生終了</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>デモ</translation>
    </message>
    <message>
        <source>Receiving</source>
        <translation>受信中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Nothing is sent</source>
        <translation>何も送信していません</translation>
    </message>
    <message>
        <source>Auto-blink</source>
        <translation>自動まばたき</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>トラッキング中</translation>
    </message>
    <message>
        <source>Cannot send</source>
        <translation>送信できません</translation>
    </message>
    <message>
        <source>Cannot listen</source>
        <translation>応答を確認できません</translation>
    </message>
    <message>
        <source>Not heard yet</source>
        <translation>まだ応答なし</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>応答待ち</translation>
    </message>
    <message>
        <source>Last heard %1 s ago</source>
        <translation>最後の応答は %1 秒前</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>接続済み</translation>
    </message>
    <message>
        <source>Put the phone on the same Wi-Fi as this PC, and open %1.</source>
        <translation>スマホをこの PC と同じ Wi-Fi に接続し、%1 を開きます。</translation>
    </message>
    <message>
        <source>In its Live Link settings, add this PC&apos;s address as a target.</source>
        <translation>アプリの Live Link 設定で、この PC のアドレスをターゲットに追加します。</translation>
    </message>
    <message>
        <source>Turn on &quot;3rd Party PC Clients&quot; in its settings, and type the phone&apos;s address below.</source>
        <translation>アプリの設定で「3rd Party PC Clients」をオンにし、スマホのアドレスを下に入力します。</translation>
    </message>
    <message>
        <source>Waiting for Windows…</source>
        <translation>Windows の応答を待っています…</translation>
    </message>
    <message>
        <source>The firewall rule could not be added</source>
        <translation>ファイアウォールのルールを追加できませんでした</translation>
    </message>
    <message>
        <source>Let the phone in</source>
        <translation>スマホの通信を許可</translation>
    </message>
    <message>
        <source>%1 (not for the phone)</source>
        <translation>%1（スマホには使えません）</translation>
    </message>
    <message>
        <source>Other addresses:</source>
        <translation>その他のアドレス:</translation>
    </message>
    <message>
        <source>This PC&apos;s address</source>
        <translation>この PC のアドレス</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>ポート %1</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>ネットワークなし</translation>
    </message>
    <message>
        <source>Stop the demo</source>
        <translation>デモを止める</translation>
    </message>
    <message>
        <source>Try the demo face</source>
        <translation>デモの顔を試す</translation>
    </message>
    <message>
        <source>You see</source>
        <translation>自分の見え方</translation>
    </message>
    <message>
        <source>Your own view, and your stream&apos;s, as in a mirror.</source>
        <translation>自分と配信に映る表情です（鏡と同じ向き）。</translation>
    </message>
    <message>
        <source>Others see</source>
        <translation>相手の見え方</translation>
    </message>
    <message>
        <source>After packing, VRChat&apos;s slow sync and the decoder&apos;s smoothing.</source>
        <translation>圧縮、VRChat の同期、デコーダーのスムージングを経た表情です。</translation>
    </message>
    <message>
        <source>While paused, your avatar has its own expressions back.</source>
        <translation>一時停止中は、アバター本来の表情に戻ります。</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>ガイド</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Open Facewire</source>
        <translation>Facewire を開く</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>The app shows the phone&apos;s address. Type it below and press Enter, or give the app this PC&apos;s address as its destination.</source>
        <translation>アプリに表示されるスマホのアドレスを下に入力し、Enter を押します。アプリの送信先にこの PC のアドレスを入力する方法もあります。</translation>
    </message>
    <message>
        <source>Your own blinks count too</source>
        <translation>ご自身のまばたきも含みます</translation>
    </message>
    <message>
        <source>Any phone app</source>
        <translation>対応アプリすべて</translation>
    </message>
    <message>
        <source>Put the phone on the same Wi-Fi as this PC, and open iFacialMocap, Facemotion3D, Live Link Face, VTube Studio or MeowFace.</source>
        <translation>スマホをこの PC と同じ Wi-Fi に接続し、iFacialMocap、Facemotion3D、Live Link Face、VTube Studio、MeowFace のいずれかを開きます。</translation>
    </message>
    <message>
        <source>Type the phone&apos;s address below and press Enter. With Live Link Face, add this PC&apos;s address as a target in the app instead.</source>
        <translation>スマホのアドレスを下に入力して Enter を押します。Live Link Face では、代わりにアプリでこの PC のアドレスをターゲットに追加します。</translation>
    </message>
    <message>
        <source>Sent as: %1</source>
        <translation>送信方式: %1</translation>
    </message>
    <message>
        <source>No shape was found for: %1</source>
        <translation>シェイプが見つからなかった動き: %1</translation>
    </message>
    <message>
        <source>For Unity 2022.3 with Modular Avatar or VRCFury. Without a model file, the package suits a mesh named Body with ARKit&apos;s shapes.</source>
        <translation>Unity 2022.3 と Modular Avatar または VRCFury 用です。モデルファイルを指定しない場合は、ARKit のシェイプを持つ Body メッシュ向けになります。</translation>
    </message>
    <message>
        <source>Go back to the last good settings</source>
        <translation>最後に正常だった設定に戻す</translation>
    </message>
    <message>
        <source>Your avatar</source>
        <translation>あなたのアバター</translation>
    </message>
    <message>
        <source>%1 already has face tracking</source>
        <translation>%1 はすでにフェイストラッキングに対応しています</translation>
    </message>
    <message>
        <source>There is nothing to export or upload. Choose Finish.</source>
        <translation>書き出しもアップロードも必要ありません。このままガイドを終えてください。</translation>
    </message>
    <message>
        <source>%1 takes only gaze and blink so far</source>
        <translation>%1 で動くのは、今のところ視線とまばたきだけです</translation>
    </message>
    <message>
        <source>For the whole face it needs a small decoder, which Facewire makes from its prefab or model file.</source>
        <translation>顔全体を動かすには小さなデコーダーが必要です。Facewire がプレハブかモデルファイルから作ります。</translation>
    </message>
    <message>
        <source>Facewire has not seen your avatar yet</source>
        <translation>アバターをまだ確認できていません</translation>
    </message>
    <message>
        <source>Wear it in VRChat to learn whether it already has face tracking. If it has none, Facewire makes a small decoder from its prefab or model file.</source>
        <translation>VRChat でアバターを着ると、フェイストラッキングに対応済みかどうか分かります。未対応なら、Facewire がプレハブかモデルファイルから小さなデコーダーを作ります。</translation>
    </message>
    <message>
        <source>For Unity 2022.3 with Modular Avatar or VRCFury.</source>
        <translation>Unity 2022.3 と、Modular Avatar または VRCFury が必要です。</translation>
    </message>
    <message>
        <source>The bits will not fit</source>
        <translation>同期ビットが足りません</translation>
    </message>
    <message>
        <source>This package moves only an avatar with ARKit&apos;s shapes</source>
        <translation>このパッケージで動くのは、ARKit のシェイプを持つアバターだけです</translation>
    </message>
    <message>
        <source>From %1, drag the Modular Avatar or the VRCFury prefab onto your avatar.</source>
        <translation>%1 から、Modular Avatar 用または VRCFury 用のプレハブをアバターにドラッグします。</translation>
    </message>
    <message>
        <source>Choose your avatar&apos;s prefab or model</source>
        <translation>アバターのプレハブまたはモデルを選ぶ</translation>
    </message>
    <message>
        <source>Avatars</source>
        <translation>アバター</translation>
    </message>
    <message>
        <source>With its prefab in place of this file, Facewire also knows the avatar&apos;s gestures and free bits.</source>
        <translation>このファイルの代わりにプレハブを選ぶと、ハンドサインと空いているビット数も分かります。</translation>
    </message>
    <message>
        <source>Not everything could be used</source>
        <translation>一部を利用できませんでした</translation>
    </message>
    <message>
        <source>Strength of %1</source>
        <translation>%1の強さ</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>No shape</source>
        <translation>シェイプなし</translation>
    </message>
    <message>
        <source>Needs a new upload</source>
        <translation>再アップロードが必要</translation>
    </message>
    <message>
        <source>Your live face</source>
        <translation>今の顔</translation>
    </message>
    <message>
        <source>A smiling blink</source>
        <translation>笑顔でまばたき</translation>
    </message>
    <message>
        <source>A smiling wink</source>
        <translation>笑顔でウィンク</translation>
    </message>
    <message>
        <source>Talking with a smile</source>
        <translation>笑顔で話す</translation>
    </message>
    <message>
        <source>A blink with wide eyes</source>
        <translation>目を見開いてまばたき</translation>
    </message>
    <message>
        <source>A frowning squint</source>
        <translation>しかめ面で目を細める</translation>
    </message>
    <message>
        <source>Try a face</source>
        <translation>表情を試す</translation>
    </message>
    <message>
        <source>It shows only here. VRChat still gets your live face.</source>
        <translation>ここに表示されるだけで、VRChat には今の顔が送られます。</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>その他の動き</translation>
    </message>
    <message>
        <source>What your face can do</source>
        <translation>顔でできること</translation>
    </message>
    <message>
        <source>Strengths and switches work at once, with no new upload. Other shapes need a new export and upload.</source>
        <translation>強さとオン・オフはすぐに反映され、再アップロードは不要です。シェイプを変えた場合は、書き出しとアップロードが必要です。</translation>
    </message>
    <message>
        <source>Strengths of whole groups</source>
        <translation>グループごとの強さ</translation>
    </message>
    <message>
        <source>Search by name or meaning</source>
        <translation>名前や意味で検索</translation>
    </message>
    <message>
        <source>Back to automatic</source>
        <translation>自動に戻す</translation>
    </message>
    <message>
        <source>Use no shape</source>
        <translation>シェイプを使わない</translation>
    </message>
    <message>
        <source>Blendshapes</source>
        <translation>ブレンドシェイプ</translation>
    </message>
    <message>
        <source>Add to these</source>
        <translation>追加で選ぶ</translation>
    </message>
    <message>
        <source>Eyes only</source>
        <translation>目のみ</translation>
    </message>
    <message>
        <source>Set up this avatar</source>
        <translation>このアバターを設定する</translation>
    </message>
    <message>
        <source>A preview: this is your avatar after you export and upload.</source>
        <translation>プレビューです。書き出してアップロードすると、このように動きます。</translation>
    </message>
    <message>
        <source>The avatar that you wear takes only gaze and blink.</source>
        <translation>着ているアバターで動くのは、視線とまばたきだけです。</translation>
    </message>
    <message>
        <source>Expressions can show up to eight more of your avatar&apos;s shapes, such as a blush. After the next upload they are on the Show page.</source>
        <translation>頬染めなど、アバターのシェイプを 8 個まで表情に使えます。次のアップロード後、「配信」ページに表示されます。</translation>
    </message>
    <message>
        <source>ARKit&apos;s shapes take all the bits of this avatar.</source>
        <translation>このアバターのビットは、すべて ARKit のシェイプに使われています。</translation>
    </message>
    <message>
        <source>Extra shapes for expressions</source>
        <translation>表情用の追加シェイプ</translation>
    </message>
    <message>
        <source>That was not done</source>
        <translation>実行できませんでした</translation>
    </message>
    <message>
        <source>this avatar</source>
        <translation>このアバター</translation>
    </message>
    <message>
        <source>All your avatars</source>
        <translation>すべてのアバター</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>%1 のみ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Look straight ahead</source>
        <translation>正面を見てください</translation>
    </message>
    <message>
        <source>A wide smile</source>
        <translation>大きな笑顔</translation>
    </message>
    <message>
        <source>Your tongue</source>
        <translation>舌を出す</translation>
    </message>
    <message>
        <source>Puffed cheeks</source>
        <translation>頬をふくらませる</translation>
    </message>
    <message>
        <source>No expression</source>
        <translation>表情なし</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>配信</translation>
    </message>
    <message>
        <source>Run your stream from hotkeys, the tray or your avatar&apos;s menu.</source>
        <translation>ホットキー、トレイ、アバターのメニューから配信を操作します。</translation>
    </message>
    <message>
        <source>Response curve</source>
        <translation>応答カーブ</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>表示される量</translation>
    </message>
    <message>
        <source>What you do</source>
        <translation>実際の動き</translation>
    </message>
    <message>
        <source>Release all expressions</source>
        <translation>すべての表情を解除</translation>
    </message>
    <message>
        <source>Add keys…</source>
        <translation>キーを追加…</translation>
    </message>
    <message>
        <source>Press the keys now</source>
        <translation>キーを押してください</translation>
    </message>
    <message>
        <source>Another program has these keys.</source>
        <translation>このキーはほかのプログラムが使っています。</translation>
    </message>
    <message>
        <source>What the hotkey does</source>
        <translation>ホットキーの動作</translation>
    </message>
    <message>
        <source>Hotkeys</source>
        <translation>ホットキー</translation>
    </message>
    <message>
        <source>They work while VRChat or any other program has the focus.</source>
        <translation>VRChat やほかのプログラムを操作している間も使えます。</translation>
    </message>
    <message>
        <source>The hotkey was not added</source>
        <translation>ホットキーを追加できませんでした</translation>
    </message>
    <message>
        <source>This avatar only</source>
        <translation>このアバターのみ</translation>
    </message>
    <message>
        <source>Drag the points. A click adds one, and a right click removes it. The green dot is your face.</source>
        <translation>点をドラッグします。クリックで追加、右クリックで削除できます。緑の点が今のあなたの顔です。</translation>
    </message>
    <message>
        <source>Left and right together</source>
        <translation>左右をまとめて調整</translation>
    </message>
    <message>
        <source>Idle while AFK</source>
        <translation>AFK のため待機中</translation>
    </message>
    <message>
        <source>Pretend lost</source>
        <translation>見失いを試す</translation>
    </message>
    <message>
        <source>No phone? A webcam is enough, with FoxyFace or a program that sends VMC. Choose it above.</source>
        <translation>スマホがなくても、FoxyFace や VMC を送れるソフトがあればウェブカメラで使えます。上で選んでください。</translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation>ほかのソフト</translation>
    </message>
    <message>
        <source>Warudo, VSeeFace and VNyan can show your face too, with or without VRChat.</source>
        <translation>Warudo、VSeeFace、VNyan にも顔を送れます。VRChat はあってもなくても構いません。</translation>
    </message>
    <message>
        <source>Which VRChat</source>
        <translation>使う VRChat</translation>
    </message>
    <message>
        <source>Several are running, and one gets your face.</source>
        <translation>複数起動しています。顔を送るのは 1 つだけです。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Stand at a mirror in VRChat. First, Facewire sends known values and reads them back.</source>
        <translation>VRChat で鏡の前に立ってください。まず、Facewire がテスト値を送って読み取ります。</translation>
    </message>
    <message>
        <source>The report has no names or addresses, so you can post it.</source>
        <translation>レポートには名前やアドレスが含まれないので、そのまま投稿できます。</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>レポートをコピー</translation>
    </message>
    <message>
        <source>Look in the mirror in VRChat. Questions left: %1</source>
        <translation>VRChat の鏡を見てください。残りの質問: %1</translation>
    </message>
    <message>
        <source>a program that sends VMC, such as XR Animator or VSeeFace</source>
        <translation>XR Animator や VSeeFace など、VMC を送れるソフト</translation>
    </message>
    <message>
        <source>Start %1.</source>
        <translation>%1 を起動します。</translation>
    </message>
    <message>
        <source>Have it send to 127.0.0.1, port %1.</source>
        <translation>送信先を 127.0.0.1、ポート %1 に設定します。</translation>
    </message>
    <message>
        <source>From %1, drag the Modular Avatar prefab onto your avatar.</source>
        <translation>%1 から、Modular Avatar 用のプレハブをアバターにドラッグします。</translation>
    </message>
    <message>
        <source>From %1, drag the VRCFury prefab onto your avatar.</source>
        <translation>%1 から、VRCFury 用のプレハブをアバターにドラッグします。</translation>
    </message>
    <message>
        <source>No upload is needed</source>
        <translation>アップロードは不要です</translation>
    </message>
    <message>
        <source>Your whole face</source>
        <translation>顔全体</translation>
    </message>
    <message>
        <source>For a photo. You can still wink, and it ends by itself.</source>
        <translation>写真撮影用です。ウインクはでき、しばらくすると自動で終わります。</translation>
    </message>
    <message>
        <source>That is the Quest version of %1</source>
        <translation>これは %1 の Quest 版です</translation>
    </message>
    <message>
        <source>Its next export has a package for each.</source>
        <translation>次の書き出しで、それぞれのパッケージを作ります。</translation>
    </message>
    <message>
        <source>%1 was in the list already</source>
        <translation>%1 はすでに一覧にあります</translation>
    </message>
    <message>
        <source>It keeps its choices and its exports.</source>
        <translation>選んだ内容と書き出しはそのまま残ります。</translation>
    </message>
    <message>
        <source>Drop your avatar&apos;s prefab or scene here, from its Unity project. Its .unitypackage, or an FBX, VRM or GLB file, works too.</source>
        <translation>Unity プロジェクトから、アバターの Prefab かシーンをここにドロップしてください。.unitypackage や FBX、VRM、GLB も使えます。</translation>
    </message>
    <message>
        <source>Add an avatar…</source>
        <translation>アバターを追加…</translation>
    </message>
    <message>
        <source>This file has several avatars. Which is yours?</source>
        <translation>このファイルには複数のアバターがあります。どれを使いますか？</translation>
    </message>
    <message>
        <source>The avatar could not be added</source>
        <translation>アバターを追加できませんでした</translation>
    </message>
    <message>
        <source>Changed since the last export</source>
        <translation>前回の書き出しから変更があります</translation>
    </message>
    <message>
        <source>Export and upload again to see that in VRChat.</source>
        <translation>VRChat に反映するには、もう一度書き出してアップロードしてください。</translation>
    </message>
    <message>
        <source>Upload the avatar, and wear it. Then choose Reset Config, here or in VRChat under Options &gt; OSC.</source>
        <translation>アバターをアップロードして着ます。その後、ここか VRChat の Options &gt; OSC で Reset Config を選びます。</translation>
    </message>
    <message>
        <source>Reset Config</source>
        <translation>Reset Config を実行</translation>
    </message>
    <message>
        <source>Its package is %1. Use it in the same way.</source>
        <translation>パッケージは %1 です。同じ手順で使ってください。</translation>
    </message>
    <message>
        <source>The Quest version is exported too</source>
        <translation>Quest 版も書き出しました</translation>
    </message>
    <message>
        <source>There was nothing to reset for this avatar</source>
        <translation>このアバターにはリセットするものがありませんでした</translation>
    </message>
    <message>
        <source>Done. Put the avatar on again.</source>
        <translation>完了しました。アバターを着直してください。</translation>
    </message>
    <message>
        <source>with the head</source>
        <translation>頭の動きあり</translation>
    </message>
    <message>
        <source>current</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>worn</source>
        <translation>着用中</translation>
    </message>
    <message>
        <source>Restoring an export brings back its shapes and options, and writes its package again.</source>
        <translation>復元すると、そのときのシェイプとオプションに戻し、パッケージをもう一度書き出します。</translation>
    </message>
    <message>
        <source>I am wearing this</source>
        <translation>これを着ています</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>復元しました</translation>
    </message>
    <message>
        <source>This avatar&apos;s exports</source>
        <translation>このアバターの書き出し履歴</translation>
    </message>
    <message>
        <source>The expression&apos;s name</source>
        <translation>表情の名前</translation>
    </message>
    <message>
        <source>Click the shapes below that belong in it.</source>
        <translation>この表情に使うシェイプを下からクリックしてください。</translation>
    </message>
    <message>
        <source>What Facewire found</source>
        <translation>Facewire が見つけたこと</translation>
    </message>
    <message>
        <source>Fit the detail to your face</source>
        <translation>細かさを自分の顔に合わせる</translation>
    </message>
    <message>
        <source>The detail was fitted to an earlier calibration</source>
        <translation>細かさは以前のキャリブレーションに合わせたものです</translation>
    </message>
    <message>
        <source>Nothing was fitted</source>
        <translation>合わせられませんでした</translation>
    </message>
    <message>
        <source>Other players will see your face %1 times as exactly</source>
        <translation>他のプレイヤーには、あなたの顔が %1 倍正確に見えます</translation>
    </message>
    <message>
        <source>That is measured on a part of the minute that the fit did not see.</source>
        <translation>1 分間のうち、調整に使わなかった部分で測った値です。</translation>
    </message>
    <message>
        <source>The usual detail already suits you as well</source>
        <translation>標準の細かさで十分に合っています</translation>
    </message>
    <message>
        <source>Export with this fit</source>
        <translation>この調整で書き出す</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>古い版</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>着用中</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Your avatars</source>
        <translation>あなたのアバター</translation>
    </message>
    <message>
        <source>Made by Facewire</source>
        <translation>Facewire が作成</translation>
    </message>
    <message>
        <source>Enlarged by Facewire</source>
        <translation>Facewire が強調</translation>
    </message>
    <message>
        <source>VRChat&apos;s own blink</source>
        <translation>VRChat 標準のまばたき</translation>
    </message>
    <message>
        <source>What your avatar uses already, and what Facewire adds.</source>
        <translation>アバターがすでに使っている分と、Facewire が追加する分です。</translation>
    </message>
    <message>
        <source>Choose the Quest version&apos;s prefab</source>
        <translation>Quest 版の Prefab を選ぶ</translation>
    </message>
    <message>
        <source>Use none</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>Quest version</source>
        <translation>Quest 版</translation>
    </message>
    <message>
        <source>It gets a package of its own, so that Quest players see your face too.</source>
        <translation>専用のパッケージを作り、Quest のプレイヤーにも表情が見えるようにします。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Looked for at each export</source>
        <translation>書き出しのたびに自動で探します</translation>
    </message>
    <message>
        <source>Edit the moves as text</source>
        <translation>動きをテキストで編集</translation>
    </message>
    <message>
        <source>Its expressions</source>
        <translation>アバターの表情</translation>
    </message>
    <message>
        <source>Rename or change…</source>
        <translation>名前や内容を変更…</translation>
    </message>
    <message>
        <source>Bring back deleted ones</source>
        <translation>削除した表情を戻す</translation>
    </message>
    <message>
        <source>Combine shapes…</source>
        <translation>シェイプを組み合わせる…</translation>
    </message>
    <message>
        <source>None was found in this avatar&apos;s files. You can combine its shapes into one.</source>
        <translation>このアバターのファイルには表情が見つかりませんでした。シェイプを組み合わせて作れます。</translation>
    </message>
    <message>
        <source>After you export and upload, hold them from the Show page, a hotkey or the avatar&apos;s menu, or set them off with your face.</source>
        <translation>書き出してアップロードすると、「配信」ページ、ホットキー、アバターのメニューからホールドしたり、顔の動きで出したりできます。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>どれでもない</translation>
    </message>
    <message>
        <source>Which face shows “%1”?</source>
        <translation>「%1」はどの顔ですか？</translation>
    </message>
    <message>
        <source>Facewire is not sure, so this move is off until you answer.</source>
        <translation>確信が持てないため、回答するまでこの動きはオフです。</translation>
    </message>
    <message>
        <source>Its upload is the export of %1.</source>
        <translation>アップロード済みのものは %1 の書き出しです。</translation>
    </message>
    <message>
        <source>The upload that you wear is out of date</source>
        <translation>着ているアバターは古い版です</translation>
    </message>
    <message>
        <source>Import the newest package in Unity, and upload again.</source>
        <translation>最新のパッケージを Unity にインポートして、もう一度アップロードしてください。</translation>
    </message>
    <message>
        <source>This avatar is in use</source>
        <translation>このアバターを使用中です</translation>
    </message>
    <message>
        <source>VRChat does not say what you wear, so Facewire sends this one&apos;s face.</source>
        <translation>何を着ているか VRChat から分からないため、このアバター向けの表情を送ります。</translation>
    </message>
    <message>
        <source>You are wearing this avatar</source>
        <translation>このアバターを着ています</translation>
    </message>
    <message>
        <source>Avatar&apos;s name</source>
        <translation>アバターの名前</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>共有…</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>一覧から外す</translation>
    </message>
    <message>
        <source>To see it here and to export it, drop in its prefab.</source>
        <translation>ここに表示したり書き出したりするには、Prefab をドロップしてください。</translation>
    </message>
    <message>
        <source>Share this avatar&apos;s settings</source>
        <translation>このアバターの設定を共有</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存しました</translation>
    </message>
    <message>
        <source>The file has this avatar&apos;s choices and strengths. It has nothing of your other avatars or of this PC.</source>
        <translation>ファイルには、このアバターで選んだ内容と強さが入っています。他のアバターやこの PC の情報は含まれません。</translation>
    </message>
    <message>
        <source>This avatar&apos;s file is gone</source>
        <translation>このアバターのファイルが見つかりません</translation>
    </message>
    <message>
        <source>If you have moved its project, drop the file in again from where it is now. Its uploads work without it.</source>
        <translation>プロジェクトを移動した場合は、今の場所からファイルをもう一度ドロップしてください。アップロード済みのアバターはファイルがなくても動きます。</translation>
    </message>
    <message>
        <source>Your resting face is learnt</source>
        <translation>真顔を学習しました</translation>
    </message>
    <message>
        <source>Your range is learnt</source>
        <translation>可動域を学習しました</translation>
    </message>
    <message>
        <source>Connect your tracker first, on Home.</source>
        <translation>先に「ホーム」でトラッカーを接続してください。</translation>
    </message>
    <message>
        <source>Clear the calibration</source>
        <translation>キャリブレーションを消去</translation>
    </message>
    <message>
        <source>Learns your resting face. Do it whenever the camera has moved.</source>
        <translation>真顔を学習します。カメラを動かしたら行ってください。</translation>
    </message>
    <message>
        <source>Learn my range</source>
        <translation>可動域を学習</translation>
    </message>
    <message>
        <source>Takes 10 seconds, and helps if your expressions are too small.</source>
        <translation>10 秒かかります。表情が小さく出るときに役立ちます。</translation>
    </message>
    <message>
        <source>Reset view</source>
        <translation>表示を戻す</translation>
    </message>
    <message>
        <source>While it is measured, this is your face as the tracker sees it.</source>
        <translation>測定中は、トラッカーが捉えた顔をそのまま表示します。</translation>
    </message>
    <message>
        <source>On desktop, Facewire also turns your avatar&apos;s head with yours. In VR, your headset does that.</source>
        <translation>デスクトップでは、Facewire がアバターの頭もあなたに合わせて動かします。VR では、頭はヘッドセットが動かします。</translation>
    </message>
    <message>
        <source>On desktop</source>
        <translation>デスクトップ</translation>
    </message>
    <message>
        <source>In VR</source>
        <translation>VR で遊ぶ</translation>
    </message>
    <message>
        <source>You can change this for each avatar, on the Avatars page.</source>
        <translation>「アバター」ページで、アバターごとに変更できます。</translation>
    </message>
    <message>
        <source>Sit as you do on stream. You can also do this later, on My face.</source>
        <translation>配信のときと同じ姿勢で座ってください。あとから「自分の顔」ページでも行えます。</translation>
    </message>
    <message>
        <source>Do you play on desktop or in VR?</source>
        <translation>デスクトップと VR、どちらで遊びますか？</translation>
    </message>
    <message>
        <source>Connect your tracker</source>
        <translation>トラッカーを接続する</translation>
    </message>
    <message>
        <source>Export and upload each avatar once, and everyone sees your face.</source>
        <translation>アバターごとに一度書き出してアップロードすれば、みんなに表情が見えます。</translation>
    </message>
    <message>
        <source>My face</source>
        <translation>自分の顔</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>The way from your face to your avatar.</source>
        <translation>あなたの表情がアバターに届くまでの流れです。</translation>
    </message>
    <message>
        <source>Your tracker</source>
        <translation>トラッカー</translation>
    </message>
    <message>
        <source>Changes here are for</source>
        <translation>このページの変更の対象</translation>
    </message>
    <message>
        <source>Rarely needed</source>
        <translation>ふだんは使わない設定</translation>
    </message>
    <message>
        <source>Tracker</source>
        <translation>トラッカー</translation>
    </message>
    <message>
        <source>What your avatars share</source>
        <translation>アバター間で共有するもの</translation>
    </message>
    <message>
        <source>Takes the way that you face now as straight ahead.</source>
        <translation>今向いている方向を正面にします。</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>バックアップを復元</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>作成…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>復元…</translation>
    </message>
    <message>
        <source>One file holds all your settings, motions and avatars, but not their Unity projects. It has your addresses too, so keep it to yourself.</source>
        <translation>設定、モーション、アバターを 1 つのファイルに保存します（Unity プロジェクトは含みません）。アドレスも入るので、人には渡さないでください。</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>%1 を復元しますか？</translation>
    </message>
    <message>
        <source>Its settings and avatars take the place of yours. What you have added since stays.</source>
        <translation>今の設定とアバターを、バックアップの内容で置き換えます。その後に追加したものは残ります。</translation>
    </message>
    <message>
        <source>Facewire backup</source>
        <translation>Facewire のバックアップ</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>バックアップしました</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>バックアップできませんでした</translation>
    </message>
    <message>
        <source>What it replaced is kept in %1</source>
        <translation>置き換える前のファイルの保管先: %1</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>復元できませんでした</translation>
    </message>
    <message>
        <source>An avatar&apos;s export (%1)</source>
        <translation>アバターの書き出し（%1）</translation>
    </message>
    <message>
        <source>Lower the brow</source>
        <translation>眉を下げる</translation>
    </message>
    <message>
        <source>Raise inner brows</source>
        <translation>眉頭を上げる</translation>
    </message>
    <message>
        <source>Raise outer brow</source>
        <translation>眉尻を上げる</translation>
    </message>
    <message>
        <source>Puff the cheeks</source>
        <translation>頬をふくらませる</translation>
    </message>
    <message>
        <source>Raise the cheek</source>
        <translation>頬を上げる</translation>
    </message>
    <message>
        <source>Look down</source>
        <translation>下を見る</translation>
    </message>
    <message>
        <source>Look inward</source>
        <translation>内側を見る</translation>
    </message>
    <message>
        <source>Look outward</source>
        <translation>外側を見る</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>上を見る</translation>
    </message>
    <message>
        <source>Squint</source>
        <translation>目を細める</translation>
    </message>
    <message>
        <source>Widen the eye</source>
        <translation>目を見開く</translation>
    </message>
    <message>
        <source>Jaw forward</source>
        <translation>あごを前へ</translation>
    </message>
    <message>
        <source>Jaw to the side</source>
        <translation>あごを横へ</translation>
    </message>
    <message>
        <source>Open the jaw</source>
        <translation>口を開ける</translation>
    </message>
    <message>
        <source>Close the lips</source>
        <translation>唇を閉じる</translation>
    </message>
    <message>
        <source>Dimple</source>
        <translation>えくぼ</translation>
    </message>
    <message>
        <source>Corners down</source>
        <translation>口角を下げる</translation>
    </message>
    <message>
        <source>Round the lips</source>
        <translation>唇を丸める</translation>
    </message>
    <message>
        <source>Mouth to the side</source>
        <translation>口を横へ</translation>
    </message>
    <message>
        <source>Lower lip down</source>
        <translation>下唇を下げる</translation>
    </message>
    <message>
        <source>Press the lips</source>
        <translation>唇を結ぶ</translation>
    </message>
    <message>
        <source>Pucker</source>
        <translation>唇をすぼめる</translation>
    </message>
    <message>
        <source>Roll lower lip in</source>
        <translation>下唇を巻く</translation>
    </message>
    <message>
        <source>Roll upper lip in</source>
        <translation>上唇を巻く</translation>
    </message>
    <message>
        <source>Push lower lip up</source>
        <translation>下唇を押し上げる</translation>
    </message>
    <message>
        <source>Push upper lip up</source>
        <translation>上唇を押し上げる</translation>
    </message>
    <message>
        <source>Stretch the mouth</source>
        <translation>口を横に引く</translation>
    </message>
    <message>
        <source>Upper lip up</source>
        <translation>上唇を上げる</translation>
    </message>
    <message>
        <source>Wrinkle the nose</source>
        <translation>鼻にしわを寄せる</translation>
    </message>
    <message>
        <source>Tongue out</source>
        <translation>舌を出す</translation>
    </message>
    <message>
        <source>%1, left</source>
        <translation>%1（左）</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1（右）</translation>
    </message>
    <message>
        <source>Expressions</source>
        <translation>表情</translation>
    </message>
    <message>
        <source>Click one to hold it over your live face, and again to let go.</source>
        <translation>クリックすると今の顔に重ねて固定し、もう一度クリックすると戻ります。</translation>
    </message>
    <message>
        <source>Your avatar has expressions of its own. They appear here once you export, upload and wear it.</source>
        <translation>このアバターには独自の表情があります。書き出してアップロードし、着用するとここに表示されます。</translation>
    </message>
    <message>
        <source>What your avatar does while your face is not tracked.</source>
        <translation>顔をトラッキングできない間の、アバターの動きです。</translation>
    </message>
    <message>
        <source>Play or record a motion</source>
        <translation>モーションの再生と記録</translation>
    </message>
    <message>
        <source>One of the avatar&apos;s parameters</source>
        <translation>アバターのパラメーター</translation>
    </message>
    <message>
        <source>Pick or type one</source>
        <translation>選択または入力</translation>
    </message>
    <message>
        <source>Laughing</source>
        <translation>笑う</translation>
    </message>
    <message>
        <source>Frowning</source>
        <translation>顔をしかめる</translation>
    </message>
    <message>
        <source>A wink</source>
        <translation>ウインクする</translation>
    </message>
    <message>
        <source>It goes off when the bar stays past the mark.</source>
        <translation>バーが目盛りを超えたままになると発動します。</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>おすすめ: %1</translation>
    </message>
    <message>
        <source>This needs an avatar that was uploaded with its expressions. Export it on the Avatars page.</source>
        <translation>表情付きでアップロードしたアバターが必要です。「アバター」ページで書き出してください。</translation>
    </message>
    <message>
        <source>No name says which of its expressions suits a movement. Choose them below.</source>
        <translation>どの表情がどの動きに合うか、名前からは判断できません。下で選んでください。</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>Does the avatar still look wrong?</source>
        <translation>それでもアバターの動きがおかしいですか？</translation>
    </message>
    <message>
        <source>Start the self-check</source>
        <translation>セルフチェックを開始</translation>
    </message>
    <message>
        <source>At a mirror in VRChat, Facewire takes over your face for two minutes and asks what you see.</source>
        <translation>VRChat の鏡の前で、Facewire が 2 分ほど顔を動かし、どう見えるかを尋ねます。</translation>
    </message>
    <message>
        <source>Through the decoder</source>
        <translation>デコーダー経由</translation>
    </message>
    <message>
        <source>Gets no face</source>
        <translation>表情が届きません</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>確認が必要</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>Whole face</source>
        <translation>顔全体</translation>
    </message>
    <message>
        <source>Now: %1 (%2 of 52)</source>
        <translation>現在: %1（%2 / 52）</translation>
    </message>
    <message>
        <source>Unless it has face tracking already, export the avatar on the Avatars page and upload it.</source>
        <translation>フェイストラッキング未対応のアバターは、「アバター」ページで書き出してアップロードしてください。</translation>
    </message>
    <message>
        <source>If VRChat runs on another device, enter its address under Settings &gt; VRChat.</source>
        <translation>VRChat が別の機器で動いている場合は、「設定」&gt;「VRChat」にそのアドレスを入力してください。</translation>
    </message>
    <message>
        <source>What is fine</source>
        <translation>問題のない項目</translation>
    </message>
    <message>
        <source>Still stuck?</source>
        <translation>解決しないときは</translation>
    </message>
    <message>
        <source>Nothing wrong was found</source>
        <translation>問題は見つかりませんでした</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Close the report</source>
        <translation>結果を閉じる</translation>
    </message>
    <message>
        <source>Find out what is wrong</source>
        <translation>問題を調べる</translation>
    </message>
    <message>
        <source>Next blink</source>
        <translation>次のまばたき</translation>
    </message>
    <message>
        <source>Silent gaps</source>
        <translation>無言時の間隔</translation>
    </message>
    <message>
        <source>Speaking gaps</source>
        <translation>発話時の間隔</translation>
    </message>
    <message>
        <source>Blinks per minute (BPM)</source>
        <translation>1 分間のまばたき（BPM）</translation>
    </message>
    <message>
        <source>Rates that were measured in people:</source>
        <translation>人で実測された回数:</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Switch it off to keep this shape still.</source>
        <translation>オフにすると、このシェイプは動かなくなります。</translation>
    </message>
    <message>
        <source>Tune single shapes</source>
        <translation>シェイプを個別に調整</translation>
    </message>
    <message>
        <source>Less is quicker, and more is calmer.</source>
        <translation>小さいほど機敏に、大きいほど滑らかになります。</translation>
    </message>
    <message>
        <source>Your export was fitted to an earlier calibration</source>
        <translation>書き出しは、以前のキャリブレーションに合わせて最適化されています</translation>
    </message>
    <message>
        <source>It still works. For the most detail, fit again on the Avatars page.</source>
        <translation>このままでも動きます。より細かく伝えるには、「アバター」ページでもう一度最適化してください。</translation>
    </message>
    <message>
        <source>Drag to turn, scroll to zoom</source>
        <translation>ドラッグで回転、スクロールでズーム</translation>
    </message>
    <message>
        <source>Window for OBS</source>
        <translation>OBS 用ウィンドウ</translation>
    </message>
    <message>
        <source>In OBS, capture the window “%1”. Right-click it for its colour.</source>
        <translation>OBS でウィンドウ「%1」をキャプチャしてください。右クリックで背景色を選べます。</translation>
    </message>
    <message>
        <source>Check the Unity project&apos;s packages</source>
        <translation>Unityプロジェクトのパッケージを確認してください</translation>
    </message>
    <message>
        <source>Sent to VRChat</source>
        <translation>VRChatに送る顔</translation>
    </message>
    <message>
        <source>Others see this less exactly. VRChat does not say by how much.</source>
        <translation>他の人にはこれより粗く見えます。どの程度かは公表されていません。</translation>
    </message>
    <message>
        <source>These will move</source>
        <translation>次のように動きます</translation>
    </message>
    <message>
        <source>Add your avatar first. The package is made for its own shapes.</source>
        <translation>先にアバターを追加してください。パッケージはそのアバターのシェイプに合わせて作られます。</translation>
    </message>
    <message>
        <source>In the avatar&apos;s descriptor, under Lower Body, turn off Use Auto-Footsteps. Otherwise head rotation makes the avatar walk.</source>
        <translation>Avatar Descriptor の Lower Body で、Use Auto-Footsteps をオフにします。オンのままだと、頭の回転でアバターが勝手に歩きます。</translation>
    </message>
    <message>
        <source>Most avatars have none. To be sure, add your avatar above and export again.</source>
        <translation>ほとんどのアバターにはありません。確実にするには、上でアバターを追加して書き出し直してください。</translation>
    </message>
    <message>
        <source>Before you upload</source>
        <translation>アップロードの前に</translation>
    </message>
    <message>
        <source>VRChat then learns the new parameters. Its old files are only renamed.</source>
        <translation>VRChat が新しいパラメーターを読み込みます。古いファイルは名前を変えて残します。</translation>
    </message>
    <message>
        <source>%1 was not exported</source>
        <translation>%1 は書き出されませんでした</translation>
    </message>
    <message>
        <source>The curve and upper limit of “%1”</source>
        <translation>「%1」のカーブと上限</translation>
    </message>
</context>
</TS>
