package org.checkersmaster.checkers

import android.app.Activity
import android.content.ClipData
import android.content.ClipboardManager
import android.content.Intent
import android.net.Uri
import androidx.core.content.FileProvider
import app.tauri.annotation.Command
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.JSObject
import app.tauri.plugin.Plugin
import java.io.File
import java.io.OutputStream
import kotlin.concurrent.thread

/** What only Android can do with a file or the clipboard. Every decision is made in `platform/files`, in Rust. */
@TauriPlugin
class FilesPlugin(private val activity: Activity) : Plugin(activity) {
  /** Copies between two addresses, off the main thread, since a drive may use the network. */
  @Command
  fun copy(invoke: Invoke) {
    val from = Uri.parse(invoke.getArgs().getString("from"))
    val to = Uri.parse(invoke.getArgs().getString("to"))
    thread {
      try {
        checkNotNull(activity.contentResolver.openInputStream(from)).use { input ->
          checkNotNull(openToWrite(to)).use { output -> input.copyTo(output) }
        }
        invoke.resolve()
      } catch (error: Exception) {
        invoke.reject(error.message ?: error.toString())
      }
    }
  }

  /** Plain "w" may keep the end of a longer file, but it is all that some drives take. */
  private fun openToWrite(address: Uri): OutputStream? =
    try {
      activity.contentResolver.openOutputStream(address, "wt")
    } catch (refusal: Exception) {
      activity.contentResolver.openOutputStream(address, "w")
    }

  /** Offers a file, a text, or both. */
  @Command
  fun share(invoke: Invoke) {
    val arguments = invoke.getArgs()
    val intent = Intent(Intent.ACTION_SEND).setType("text/plain")
    if (!arguments.isNull("text")) intent.putExtra(Intent.EXTRA_TEXT, arguments.getString("text"))
    if (!arguments.isNull("path")) attach(intent, File(arguments.getString("path")))
    activity.startActivity(Intent.createChooser(intent, null))
    invoke.resolve()
  }

  private fun attach(intent: Intent, file: File) {
    val address = FileProvider.getUriForFile(activity, "${activity.packageName}.fileprovider", file)
    intent.setType(activity.contentResolver.getType(address))
    intent.putExtra(Intent.EXTRA_STREAM, address).addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION)
    // With this the sheet itself may read the file, to show it.
    intent.clipData = ClipData.newRawUri(file.name, address)
  }

  /** The web view lets no page read it. */
  @Command
  fun clipboardText(invoke: Invoke) {
    val clip = activity.getSystemService(ClipboardManager::class.java).primaryClip
    val text = clip?.takeIf { it.itemCount > 0 }?.getItemAt(0)?.coerceToText(activity)
    invoke.resolve(JSObject().put("text", text?.toString() ?: ""))
  }
}
