package org.checkersmaster.checkers

import android.os.Bundle
import android.system.Os
import android.view.View
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import androidx.core.view.WindowInsetsCompat.Type

class MainActivity : TauriActivity() {
  override fun onCreate(savedInstanceState: Bundle?) {
    // For Rust, which starts below. Only this list begins with a language chosen for this app alone.
    Os.setenv("CHECKERS_ANDROID_LANGUAGES", resources.configuration.locales.toLanguageTags(), true)
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    // Web views before version 140 report safe areas wrongly, so the page is kept clear of the
    // bars, the camera and the keyboard from here.
    val content = findViewById<View>(android.R.id.content)
    ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
      val covered = insets.getInsets(Type.systemBars() or Type.displayCutout() or Type.ime())
      view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }
}
